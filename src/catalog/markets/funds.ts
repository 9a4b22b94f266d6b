import { listed, type Row } from './rows.js';

const GENERAL: Row[] = [
  // US shares
  { symbol: 'SPY', title: 'SPDR S&P 500 ETF Trust', names: 'spdr s&p 500; s&p 500 etf' },
  { symbol: 'IVV', title: 'iShares Core S&P 500 ETF', names: 'ishares s&p 500' },
  { symbol: 'VOO', title: 'Vanguard S&P 500 ETF', names: 'vanguard s&p 500' },
  { symbol: 'RSP', title: 'Invesco S&P 500 Equal Weight ETF', names: 's&p equal weight etf' },
  { symbol: 'VTI', title: 'Vanguard Total Stock Market ETF', names: 'vanguard stock market; total stock market etf' },
  { symbol: 'QQQ', title: 'Invesco QQQ Trust', names: 'qqq; nasdaq etf', also: '100' },
  { symbol: 'QQQM', title: 'Invesco Nasdaq 100 ETF' },
  { symbol: 'DIA', title: 'SPDR Dow Jones Industrial Average ETF', names: 'dow etf' },
  { symbol: 'IWM', title: 'iShares Russell 2000 ETF', names: 'russell 2000 etf|ishares' },
  { symbol: 'IWB', title: 'iShares Russell 1000 ETF' },
  { symbol: 'IWF', title: 'iShares Russell 1000 Growth ETF' },
  { symbol: 'IWD', title: 'iShares Russell 1000 Value ETF' },
  { symbol: 'IJH', title: 'iShares Core S&P Mid-Cap ETF' },
  { symbol: 'IJR', title: 'iShares Core S&P Small-Cap ETF' },
  { symbol: 'MDY', title: 'SPDR S&P MidCap 400 ETF' },
  { symbol: 'VB', title: 'Vanguard Small-Cap ETF' },
  { symbol: 'VO', title: 'Vanguard Mid-Cap ETF' },
  { symbol: 'VUG', title: 'Vanguard Growth ETF' },
  { symbol: 'VTV', title: 'Vanguard Value ETF' },
  { symbol: 'VIG', title: 'Vanguard Dividend Appreciation ETF' },
  { symbol: 'VYM', title: 'Vanguard High Dividend Yield ETF' },
  { symbol: 'SCHD', title: 'Schwab US Dividend Equity ETF', names: 'schwab dividend' },
  { symbol: 'JEPI', title: 'JPMorgan Equity Premium Income ETF' },
  { symbol: 'MTUM', title: 'iShares MSCI USA Momentum Factor ETF', names: 'momentum etf' },
  { symbol: 'QUAL', title: 'iShares MSCI USA Quality Factor ETF' },
  { symbol: 'USMV', title: 'iShares MSCI USA Min Vol Factor ETF' },
  { symbol: 'VGT', title: 'Vanguard Information Technology ETF' },

  // Shares elsewhere
  { symbol: 'VT', title: 'Vanguard Total World Stock ETF' },
  { symbol: 'VXUS', title: 'Vanguard Total International Stock ETF' },
  { symbol: 'ACWI', title: 'iShares MSCI ACWI ETF', names: 'acwi etf' },
  { symbol: 'URTH', title: 'iShares MSCI World ETF', names: 'msci world etf' },
  { symbol: 'VEA', title: 'Vanguard FTSE Developed Markets ETF' },
  { symbol: 'VWO', title: 'Vanguard FTSE Emerging Markets ETF', names: 'vanguard emerging' },
  { symbol: 'VGK', title: 'Vanguard FTSE Europe ETF' },
  { symbol: 'EFA', title: 'iShares MSCI EAFE ETF', names: 'eafe etf' },
  { symbol: 'IEFA', title: 'iShares Core MSCI EAFE ETF' },
  { symbol: 'EEM', title: 'iShares MSCI Emerging Markets ETF', names: 'emerging etf' },
  { symbol: 'IEMG', title: 'iShares Core MSCI Emerging Markets ETF' },
  { symbol: 'FXI', title: 'iShares China Large-Cap ETF', names: 'china large cap' },
  { symbol: 'KWEB', title: 'KraneShares CSI China Internet ETF', names: 'china internet etf' },

  // Bonds
  { symbol: 'AGG', title: 'iShares Core US Aggregate Bond ETF', names: 'ishares aggregate bond' },
  { symbol: 'BND', title: 'Vanguard Total Bond Market ETF', names: 'vanguard bond market' },
  { symbol: 'BNDX', title: 'Vanguard Total International Bond ETF' },
  {
    symbol: 'TLT',
    title: 'iShares 20+ Year Treasury Bond ETF',
    names: '20|20y|long|long_term treasury etf',
    also: 'plus year',
  },
  { symbol: 'IEF', title: 'iShares 7-10 Year Treasury Bond ETF' },
  { symbol: 'SHY', title: 'iShares 1-3 Year Treasury Bond ETF' },
  { symbol: 'GOVT', title: 'iShares US Treasury Bond ETF' },
  { symbol: 'BIL', title: 'SPDR Bloomberg 1-3 Month T-Bill ETF' },
  { symbol: 'SGOV', title: 'iShares 0-3 Month Treasury Bond ETF' },
  { symbol: 'TIP', title: 'iShares TIPS Bond ETF', names: 'tips etf' },
  { symbol: 'LQD', title: 'iShares iBoxx Investment Grade Corporate Bond ETF', names: 'investment grade etf' },
  { symbol: 'HYG', title: 'iShares iBoxx High Yield Corporate Bond ETF', names: 'high yield etf' },
  { symbol: 'JNK', title: 'SPDR Bloomberg High Yield Bond ETF' },
  { symbol: 'MUB', title: 'iShares National Muni Bond ETF', names: 'muni|municipal etf' },
  { symbol: 'EMB', title: 'iShares JP Morgan Emerging Markets Bond ETF', names: 'emerging bond etf' },
  { symbol: 'MBB', title: 'iShares MBS ETF' },

  // Industries and themes
  { symbol: 'VNQ', title: 'Vanguard Real Estate ETF', names: 'reit etf' },
  { symbol: 'IYR', title: 'iShares US Real Estate ETF' },
  { symbol: 'SMH', title: 'VanEck Semiconductor ETF' },
  { symbol: 'SOXX', title: 'iShares Semiconductor ETF' },
  { symbol: 'XBI', title: 'SPDR S&P Biotech ETF' },
  { symbol: 'IBB', title: 'iShares Biotechnology ETF' },
  { symbol: 'KRE', title: 'SPDR S&P Regional Banking ETF', names: 'regional bank etf' },
  { symbol: 'KBE', title: 'SPDR S&P Bank ETF' },
  { symbol: 'XHB', title: 'SPDR S&P Homebuilders ETF', names: 'homebuilders etf' },
  { symbol: 'XRT', title: 'SPDR S&P Retail ETF' },
  { symbol: 'XOP', title: 'SPDR S&P Oil & Gas Exploration & Production ETF' },
  { symbol: 'XME', title: 'SPDR S&P Metals & Mining ETF' },
  { symbol: 'ITA', title: 'iShares US Aerospace & Defense ETF', names: 'defense etf' },
  { symbol: 'ARKK', title: 'ARK Innovation ETF', names: 'ark innovation' },
  { symbol: 'ICLN', title: 'iShares Global Clean Energy ETF', names: 'clean energy etf' },
  { symbol: 'TAN', title: 'Invesco Solar ETF', names: 'solar etf' },
  { symbol: 'URA', title: 'Global X Uranium ETF', names: 'uranium etf' },
  { symbol: 'LIT', title: 'Global X Lithium & Battery Tech ETF', names: 'lithium etf' },
  { symbol: 'COPX', title: 'Global X Copper Miners ETF', names: 'copper miners etf' },

  // Commodities and their miners
  { symbol: 'GLD', title: 'SPDR Gold Shares', names: 'spdr gold; gold etf' },
  { symbol: 'IAU', title: 'iShares Gold Trust', names: 'ishares gold' },
  { symbol: 'SLV', title: 'iShares Silver Trust', names: 'ishares silver; silver etf' },
  { symbol: 'PPLT', title: 'abrdn Physical Platinum Shares ETF', names: 'platinum etf' },
  { symbol: 'GDX', title: 'VanEck Gold Miners ETF', names: 'gold miners' },
  { symbol: 'GDXJ', title: 'VanEck Junior Gold Miners ETF', names: 'junior gold miners' },
  { symbol: 'USO', title: 'United States Oil Fund', names: 'oil etf' },
  { symbol: 'UNG', title: 'United States Natural Gas Fund', names: 'natural gas etf' },
  { symbol: 'CPER', title: 'United States Copper Index Fund', names: 'copper etf' },
  { symbol: 'DBC', title: 'Invesco DB Commodity Index Tracking Fund' },
  { symbol: 'DBA', title: 'Invesco DB Agriculture Fund' },
  { symbol: 'CORN', title: 'Teucrium Corn Fund', names: 'corn etf' },
  { symbol: 'WEAT', title: 'Teucrium Wheat Fund', names: 'wheat etf' },

  // The dollar, and leveraged funds
  { symbol: 'UUP', title: 'Invesco DB US Dollar Index Bullish Fund' },
  { symbol: 'TQQQ', title: 'ProShares UltraPro QQQ' },
  { symbol: 'SQQQ', title: 'ProShares UltraPro Short QQQ' },
  { symbol: 'SOXL', title: 'Direxion Semiconductor Bull 3X' },

  // Coins
  { symbol: 'IBIT', title: 'iShares Bitcoin Trust', names: 'blackrock|ishares bitcoin' },
  { symbol: 'FBTC', title: 'Fidelity Wise Origin Bitcoin Fund', names: 'fidelity bitcoin' },
  { symbol: 'GBTC', title: 'Grayscale Bitcoin Trust', names: 'grayscale bitcoin' },
  { symbol: 'ETHA', title: 'iShares Ethereum Trust' },

  // Mutual funds
  { symbol: 'VFIAX', title: 'Vanguard 500 Index Fund Admiral' },
  { symbol: 'VTSAX', title: 'Vanguard Total Stock Market Index Fund Admiral' },
  { symbol: 'FXAIX', title: 'Fidelity 500 Index Fund' },

  // Listed in China, Hong Kong and Taiwan
  { symbol: '510300.SS', title: 'Huatai-PineBridge CSI 300 ETF', names: 'csi 300 etf' },
  { symbol: '510050.SS', title: 'ChinaAMC SSE 50 ETF', names: 'sse 50 etf' },
  { symbol: '510500.SS', title: 'China Southern CSI 500 ETF', names: 'csi 500 etf' },
  { symbol: '512100.SS', title: 'China Southern CSI 1000 ETF', names: 'csi 1000 etf' },
  { symbol: '588000.SS', title: 'ChinaAMC STAR 50 ETF', names: 'star 50 etf' },
  { symbol: '159915.SZ', title: 'E Fund ChiNext ETF', names: 'chinext etf' },
  { symbol: '2800.HK', title: 'Tracker Fund of Hong Kong', names: 'hang seng etf' },
  { symbol: '3033.HK', title: 'CSOP Hang Seng Tech ETF', names: 'hang seng tech etf' },
  { symbol: '0050.TW', title: 'Yuanta Taiwan 50 ETF' },
];

const SECTORS: Row[] = [
  { symbol: 'XLK', title: 'Technology Select Sector SPDR Fund', names: 'technology etf|sector' },
  { symbol: 'XLF', title: 'Financial Select Sector SPDR Fund', names: 'financial etf|sector' },
  { symbol: 'XLE', title: 'Energy Select Sector SPDR Fund', names: 'energy etf|sector' },
  { symbol: 'XLV', title: 'Health Care Select Sector SPDR Fund', names: 'health etf|sector' },
  { symbol: 'XLY', title: 'Consumer Discretionary Select Sector SPDR Fund', names: 'discretionary etf|sector' },
  { symbol: 'XLP', title: 'Consumer Staples Select Sector SPDR Fund', names: 'staples etf|sector' },
  { symbol: 'XLI', title: 'Industrial Select Sector SPDR Fund', names: 'industrial etf|sector' },
  { symbol: 'XLU', title: 'Utilities Select Sector SPDR Fund', names: 'utilities etf|sector' },
  { symbol: 'XLB', title: 'Materials Select Sector SPDR Fund', names: 'materials etf|sector' },
  { symbol: 'XLRE', title: 'Real Estate Select Sector SPDR Fund', names: 'real estate sector' },
  { symbol: 'XLC', title: 'Communication Services Select Sector SPDR Fund', names: 'communication etf|sector' },
];

const COUNTRIES: Row[] = [
  { symbol: 'EWJ', country: 'Japan' },
  { symbol: 'EWG', country: 'Germany' },
  { symbol: 'EWU', country: 'United Kingdom' },
  { symbol: 'EWQ', country: 'France' },
  { symbol: 'EWI', country: 'Italy' },
  { symbol: 'EWP', country: 'Spain' },
  { symbol: 'EWL', country: 'Switzerland' },
  { symbol: 'EWC', country: 'Canada' },
  { symbol: 'EWA', country: 'Australia' },
  { symbol: 'EWZ', country: 'Brazil' },
  { symbol: 'EWW', country: 'Mexico' },
  { symbol: 'EWY', country: 'South Korea' },
  { symbol: 'EWT', country: 'Taiwan' },
  { symbol: 'EWH', country: 'Hong Kong' },
  { symbol: 'EWS', country: 'Singapore' },
  { symbol: 'INDA', country: 'India' },
  { symbol: 'MCHI', country: 'China' },
  { symbol: 'EZA', country: 'South Africa' },
  { symbol: 'EIDO', country: 'Indonesia' },
  { symbol: 'ECH', country: 'Chile' },
  { symbol: 'KSA', country: 'Saudi Arabia' },
].map(({ symbol, country }) => ({
  symbol,
  title: `iShares MSCI ${country} ETF`,
  names: `ishares ${country} msci; ${country} etf`,
}));

const BRANDED = /^((?:iShares|Vanguard|SPDR|Invesco|VanEck|Schwab|Teucrium|Global X) .*?)(?: ETF| Fund| Trust)+$/;

/** A brand already says that it is a fund, so the title is a name without its last word too. */
export const FUNDS = [...GENERAL, ...SECTORS, ...COUNTRIES].map(({ names = '', ...fund }) => {
  const shortTitle = BRANDED.exec(fund.title)?.[1] ?? '';
  return listed('fund', { ...fund, names: `${names};${shortTitle}` });
});
