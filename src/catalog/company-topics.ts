/** What people ask about a company, a fund or an index besides its price. */
export interface Topic {
  /** Phrases that mean this whatever they stand beside, parted by `;`. */
  always: string;
  /** Phrases that mean this only beside an instrument: governments have revenue too. */
  beside: string;
  reason: string;
}

export const COMPANY_TOPICS: Topic[] = [
  {
    always: `pe ratio; p e ratio; pb ratio; p b ratio; price to earnings; price to book; peg ratio; enterprise value;
      dividend yield`,
    beside: `pe; p e; pb; p b; market cap; marketcap; market capitalization; valuation; multiple; worth;
      shares outstanding; float; yield; supply`,
    reason: 'Market capitalisation and valuation ratios are not served',
  },
  {
    always: 'analyst; price target; target price',
    beside: 'rating; recommendation; upgrade; downgrade; consensus; guidance; undervalued; overvalued',
    reason: "Analysts' ratings, estimates and targets are not served",
  },
  {
    always: `eps; earnings per share; ebitda; roe; return on equity; return on assets; income statement;
      financial statement; cash flow statement; free cash flow; gross margin; operating margin; earnings call;
      earnings date; annual report; sec filing; payout ratio`,
    beside: `earnings; revenue; sales; profit; income; margin; balance sheet; cash; cashflow; debt; assets; liabilities;
      book value; financials; fundamentals; financial metrics; results; capex; expenses; spending; r&d; buyback;
      employees; headcount; deliveries; subscribers; roa; roic; filing; profitability`,
    reason:
      "Of company accounts, the whole company's main items are served as filed with the SEC, one by one: revenue, net income, EPS, " +
      'cash flow, assets, debt and the like. Segments, products, regions, estimates, other items and companies without a US ticker are not served',
  },
  {
    always: 'shareholders; insider; institutional holders; institutional ownership; short interest; fund flows',
    beside: 'holders; owners; ownership; owns; investors; inflows; outflows; turnover',
    reason: "Holders, insiders' trades and flows are not served",
  },
  {
    always: 'options chain; call options; put options; put call ratio',
    beside: 'options; calls; puts; strike; implied volatility; open interest; greeks',
    reason: 'Options are not served',
  },
  {
    always: 'constituents; expense ratio; top gainers; top losers; stock screener',
    beside:
      'components; members; weights; weighting; top holdings; its holdings; companies in; gainers; losers; movers; aum',
    reason: 'The members of indices and funds, and lists of stocks, are not served',
  },
  {
    always: 'intraday; premarket; pre market; after hours; order book; opening hours; trading hours; market hours',
    beside: 'minute; hourly; bid; realtime; holiday',
    reason: 'Prices within a day and trading hours are not served',
  },
  {
    always: 'macd; rsi; kdj; bollinger',
    beside: 'support; resistance; technical',
    reason: 'Chart indicators other than the moving average are not computed',
  },
  {
    always: 'gics',
    beside: 'sector; industry',
    reason:
      'Sectors are served as funds, such as "energy sector ETF". Their indices, and the sector of a company, are not served',
  },
  {
    always: 'news',
    beside: 'headlines; ceo; founder; founded; headquarters; business; profile; competitors; products; esg',
    reason: 'News and company profiles are not served',
  },
];

/** Names for several items of the accounts, and the main ones, which a refusal offers. */
export const MAIN_ITEMS: [names: string, items: string][] = [
  [
    'income statement; financial statement; financials; fundamentals; results',
    'revenue, operating income, net income and EPS',
  ],
  ['balance sheet', 'total assets, total debt, equity and cash'],
  ['cash flow; cashflow', 'operating cash flow, capital spending and free cash flow'],
  ['margin; profitability', 'operating margin and net margin'],
];

/** A topic's word in another sense: at the end of a statistic's name, or of a sum that is invested. */
export const OTHER_SENSE = [
  /^(?:treasury|bond|note|bill|year|yr?) yield/,
  /^(?:national|federal|government) (?:debt|spending)/,
  /^(?:home sale|hourly earning|money supply)/,
  /^(?:be|been|it|that) worth|^(?:i|we|you|had|d|someone) put/,
];
