import type { Instrument } from '../entry.js';
import { exchangesOf } from './exchanges.js';
import { listed } from './rows.js';

/** `area` and `currency`, then the table's items. */
const TABLES: [string, string, string][] = [
  [
    'USA',
    'USD',
    `
    ^GSPC S&P 500; spx; gspc; s&p + largecap / ^DJI Dow Jones Industrial Average; dow jones; djia; dji; indu; dow 30|index|industrial
    ^IXIC Nasdaq Composite; ixic; ccmp / ^NDX Nasdaq 100; ndx / ^RUT Russell 2000; rut + smallcap / ^RUI Russell 1000 / ^RUA Russell 3000
    ^RLG Russell 1000 Growth / ^RLV Russell 1000 Value / ^MID S&P MidCap 400; s&p 400|midcap / ^SP600 S&P SmallCap 600; s&p 600|smallcap
    ^OEX S&P 100 / ^SP500TR S&P 500 Total Return Index; sptr; s&p total return / ^SPXEW S&P 500 Equal Weight Index; s&p equal weight|weighted
    ^NYA NYSE Composite / ^XAX NYSE American Composite / ^W5000 Wilshire 5000; wilshire
    ^DJT Dow Jones Transportation Average; dow transport / ^DJU Dow Jones Utility Average; dow utilities
    ^SOX PHLX Semiconductor Index; sox; semiconductor index|phlx|philadelphia + philadelphia / ^NBI Nasdaq Biotechnology Index; nasdaq biotech
    ^BKX KBW Bank Index; kbw + nasdaq / ^HUI NYSE Arca Gold BUGS Index; gold bugs
    ^VIX CBOE Volatility Index; vix; volatility|fear index / ^VVIX CBOE VVIX; vvix / ^VXN CBOE Nasdaq 100 Volatility Index; vxn
    ^SKEW CBOE SKEW Index; skew / ^MOVE ICE BofA MOVE Index; move index; bond volatility
    DX-Y.NYB US Dollar Index; dxy; usdx; usd index + ice / ^SPGSCI S&P GSCI; gsci / ^HXC Nasdaq Golden Dragon China Index; golden dragon`,
  ],
  ['GBR', 'GBP', '^FTSE FTSE 100; ftse; ukx; footsie; atgbr stockmarket|stocks|equities / ^FTMC FTSE 250 / ^FTAS FTSE All-Share'],
  ['DEU', 'EUR', '^GDAXI DAX; atdeu stockmarket|stocks|equities + 40 30 performance / ^MDAXI MDAX / ^TECDAX TecDAX'],
  ['FRA', 'EUR', '^FCHI CAC 40; cac; atfra stockmarket|stocks|equities'],
  ['EMU', 'EUR', '^STOXX50E Euro Stoxx 50; stoxx 50; euro stoxx; eurostoxx; sx5e / ^STOXX STOXX Europe 600; stoxx 600 / ^N100 Euronext 100'],
  ['ESP', 'EUR', '^IBEX IBEX 35; ibex; atesp stockmarket|stocks|equities'],
  ['ITA', 'EUR', 'FTSEMIB.MI FTSE MIB; mib; atita stockmarket|stocks|equities'],
  ['NLD', 'EUR', '^AEX AEX; atnld stockmarket + amsterdam'],
  ['BEL', 'EUR', '^BFX BEL 20'],
  ['AUT', 'EUR', '^ATX ATX + vienna'],
  ['PRT', 'EUR', 'PSI20.LS PSI + 20 lisbon'],
  ['IRL', 'EUR', '^ISEQ ISEQ'],
  ['FIN', 'EUR', '^OMXH25 OMX Helsinki 25; omx helsinki'],
  ['CHE', 'CHF', '^SSMI Swiss Market Index; smi; atche stockmarket|stocks|equities'],
  ['SWE', 'SEK', '^OMX OMX Stockholm 30; omx stockholm|30; omxs 30'],
  ['DNK', 'DKK', '^OMXC25 OMX Copenhagen 25; omx copenhagen'],
  ['TUR', 'TRY', 'XU100.IS BIST 100; bist; borsa istanbul; attur stockmarket'],
  ['JPN', 'JPY', '^N225 Nikkei 225; nikkei; nky; atjpn stockmarket|stocks|equities + average'],
  ['HKG', 'HKD', '^HSI Hang Seng; hsi; athkg stockmarket|stocks|equities / ^HSCE Hang Seng China Enterprises; hscei / HSTECH.HK Hang Seng Tech; hstech'],
  [
    'CHN',
    'CNY',
    `000001.SS Shanghai Composite; sse composite|index; shanghai index|stockmarket; shcomp / 000300.SS CSI 300; hs 300 + shanghai shenzhen
    399001.SZ Shenzhen Component; szse component; shenzhen index|stockmarket / 399106.SZ Shenzhen Composite; szse composite / 399330.SZ SZSE 100
    399006.SZ ChiNext / 399673.SZ ChiNext 50 / 000016.SS SSE 50; shanghai 50 / 000010.SS SSE 180 / 000688.SS STAR 50 + sse market
    000903.SS CSI 100 / 000905.SS CSI 500 / 000906.SS CSI 800 / 000852.SS CSI 1000 / 899050.BJ BSE 50 + beijing`,
  ],
  ['KOR', 'KRW', '^KS11 KOSPI; atkor stockmarket|stocks|equities + composite / ^KS200 KOSPI 200 / ^KQ11 KOSDAQ'],
  ['TWN', 'TWD', '^TWII TAIEX; taiwan weighted; twse; attwn stockmarket|stocks|equities'],
  ['IND', 'INR', '^NSEI Nifty 50; nifty; atind stockmarket|stocks|equities + nse / ^BSESN BSE Sensex; sensex + s&p 30 / ^NSEBANK Nifty Bank'],
  ['AUS', 'AUD', '^AXJO S&P/ASX 200; asx; ataus stockmarket|stocks|equities / ^AORD All Ordinaries + asx'],
  ['NZL', 'NZD', '^NZ50 S&P/NZX 50; nzx'],
  ['SGP', 'SGD', '^STI Straits Times Index; straits times; sti; atsgp stockmarket'],
  ['MYS', 'MYR', '^KLSE FTSE Bursa Malaysia KLCI; klci'],
  ['IDN', 'IDR', '^JKSE Jakarta Composite; jci; idx composite; atidn stockmarket'],
  ['THA', 'THB', '^SET.BK SET Index'],
  ['PHL', 'PHP', 'PSEI.PS PSEi'],
  ['CAN', 'CAD', '^GSPTSE S&P/TSX Composite; tsx; atcan stockmarket|stocks|equities + toronto'],
  ['BRA', 'BRL', '^BVSP Ibovespa; bovespa; ibov; atbra stockmarket|stocks|equities'],
  ['MEX', 'MXN', '^MXX S&P/BMV IPC; ipc; mexbol; atmex stockmarket'],
  ['ARG', 'ARS', '^MERV S&P Merval; merval; atarg stockmarket'],
  ['ISR', 'ILS', '^TA125.TA TA-125 + tel aviv'],
  ['SAU', 'SAR', '^TASI.SR Tadawul All Share; tadawul|tasi'],
  ['EGY', 'EGP', '^CASE30 EGX 30; egx'],
];

const EXTRAS: Record<string, Partial<Instrument>> = {
  '^GSPC': { related: 'SP500', assumes: 'stockmarket; broadmarket; atusa stocks|equities; usshare; wall street', assumption: 'The S&P 500 stands for the US stock market.' },
  '000001.SS': { assumes: 'atchn stockmarket|stocks|equities|broadmarket; ashare; ashare broadmarket', assumption: 'The Shanghai Composite stands for the mainland\'s market. Also: "CSI 300".' },
  '^HSI': { assumes: 'hshare; hshare broadmarket', assumption: "The Hang Seng stands for Hong Kong's market." },
  '^TWII': { assumes: 'twshare; twshare broadmarket', assumption: "The TAIEX stands for Taiwan's market." },
  '^DJI': { related: 'DJIA', assumes: 'dow', assumption: 'The index. Ask for "Dow Inc" for the chemicals company.' },
  '^IXIC': { related: 'NASDAQCOM', assumes: 'nasdaq', assumption: 'The Composite. Also: "Nasdaq 100", "Nasdaq Inc".' },
  '^NDX': { related: 'NASDAQ100' },
  '^VIX': { related: 'VIXCLS' },
  'DX-Y.NYB': { related: 'DTWEXBGS' },
};

/** There the exchange tells one index from another, so only the word for the whole market is allowed. */
const SEVERAL_EXCHANGES: Record<string, string> = { USA: 'usshare', CHN: 'ashare', IND: '' };

export const INDICES: Instrument[] = TABLES.flatMap(([area, currency, table]) => listed('index', table).map((entry) => ({ ...entry, area, currency, also: `${entry.also} ${SEVERAL_EXCHANGES[area] ?? exchangesOf(area)}`, ...EXTRAS[entry.id] })));
