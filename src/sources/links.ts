// Where a person can see each series. Apart from the adapters, so that describing a series loads no parser.

export const OUTLOOK_FLOW = 'OECD.ECO.MAD,DSD_EO@DF_EO';

export const ECB_LINK = 'https://data.ecb.europa.eu/data/datasets/EXR';

export const OECD_LINK = 'https://data-explorer.oecd.org';

export const fredLink = (id: string, vintage?: string): string =>
  vintage
    ? `https://alfred.stlouisfed.org/series?seid=${encodeURIComponent(id)}`
    : `https://fred.stlouisfed.org/series/${encodeURIComponent(id)}`;

export const worldBankLink = (id: string): string => `https://data.worldbank.org/indicator/${encodeURIComponent(id)}`;

export const yahooLink = (symbol: string): string => `https://finance.yahoo.com/quote/${encodeURIComponent(symbol)}`;

export function explorerLink(flow: string): string {
  const [agency, id = ''] = flow.split(',');
  return `${OECD_LINK}/vis?df[ds]=dsDisseminateFinalDMZ&df[id]=${encodeURIComponent(id)}&df[ag]=${agency}`;
}
