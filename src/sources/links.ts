// Where a person can see each series. Apart from the adapters, so that describing a series loads no parser.

export const ECB_LINK = 'https://data.ecb.europa.eu/data/datasets/EXR';

export const fredLink = (id: string, vintage?: string): string =>
  vintage
    ? `https://alfred.stlouisfed.org/series?seid=${encodeURIComponent(id)}`
    : `https://fred.stlouisfed.org/series/${encodeURIComponent(id)}`;

export const yahooLink = (symbol: string): string => `https://finance.yahoo.com/quote/${encodeURIComponent(symbol)}`;
