import { listed } from './rows.js';

const SECTORS = listed(
  'fund',
  `
  XLK Technology Select Sector SPDR Fund; technology etf|sector / XLF Financial Select Sector SPDR Fund; financial etf|sector
  XLE Energy Select Sector SPDR Fund; energy etf|sector / XLV Health Care Select Sector SPDR Fund; health etf|sector
  XLY Consumer Discretionary Select Sector SPDR Fund; discretionary etf|sector / XLP Consumer Staples Select Sector SPDR Fund; staples etf|sector
  XLI Industrial Select Sector SPDR Fund; industrial etf|sector / XLU Utilities Select Sector SPDR Fund; utilities etf|sector
  XLB Materials Select Sector SPDR Fund; materials etf|sector / XLRE Real Estate Select Sector SPDR Fund; realestate sector
  XLC Communication Services Select Sector SPDR Fund; communication etf|sector
`,
);

const COUNTRIES = Object.entries({
  EWJ: 'Japan',
  EWG: 'Germany',
  EWU: 'United Kingdom',
  EWQ: 'France',
  EWI: 'Italy',
  EWP: 'Spain',
  EWL: 'Switzerland',
  EWC: 'Canada',
  EWA: 'Australia',
  EWZ: 'Brazil',
  EWW: 'Mexico',
  EWY: 'South Korea',
  EWT: 'Taiwan',
  EWH: 'Hong Kong',
  EWS: 'Singapore',
  INDA: 'India',
  MCHI: 'China',
  EZA: 'South Africa',
  EIDO: 'Indonesia',
  ECH: 'Chile',
  KSA: 'Saudi Arabia',
}).flatMap(([id, country]) => listed('fund', `${id} iShares MSCI ${country} ETF; ishares ${country} msci; ${country} etf`));

const OTHERS = listed(
  'fund',
  `
  SPY SPDR S&P 500 ETF Trust; spdr s&p 500; s&p 500 etf / IVV iShares Core S&P 500 ETF; ishares s&p 500 / VOO Vanguard S&P 500 ETF; vanguard s&p 500
  RSP Invesco S&P 500 Equal Weight ETF; s&p equal weight etf / VTI Vanguard Total Stock Market ETF; vanguard stockmarket; total stockmarket etf
  QQQ Invesco QQQ Trust; qqq; nasdaq etf + 100 / QQQM Invesco Nasdaq 100 ETF / DIA SPDR Dow Jones Industrial Average ETF; dow etf
  IWM iShares Russell 2000 ETF; russell 2000 etf|ishares / IWB iShares Russell 1000 ETF / IWF iShares Russell 1000 Growth ETF / IWD iShares Russell 1000 Value ETF
  IJH iShares Core S&P Mid-Cap ETF / IJR iShares Core S&P Small-Cap ETF / MDY SPDR S&P MidCap 400 ETF / VB Vanguard Small-Cap ETF / VO Vanguard Mid-Cap ETF
  VUG Vanguard Growth ETF / VTV Vanguard Value ETF / VIG Vanguard Dividend Appreciation ETF / VYM Vanguard High Dividend Yield ETF
  SCHD Schwab US Dividend Equity ETF; schwab dividend / JEPI JPMorgan Equity Premium Income ETF / MTUM iShares MSCI USA Momentum Factor ETF; momentum etf
  QUAL iShares MSCI USA Quality Factor ETF / USMV iShares MSCI USA Min Vol Factor ETF / VGT Vanguard Information Technology ETF
  VT Vanguard Total World Stock ETF / VXUS Vanguard Total International Stock ETF / ACWI iShares MSCI ACWI ETF; acwi etf / URTH iShares MSCI World ETF; msci world etf
  VEA Vanguard FTSE Developed Markets ETF / VWO Vanguard FTSE Emerging Markets ETF; vanguard emerging / VGK Vanguard FTSE Europe ETF
  EFA iShares MSCI EAFE ETF; eafe etf / IEFA iShares Core MSCI EAFE ETF / EEM iShares MSCI Emerging Markets ETF; emerging etf / IEMG iShares Core MSCI Emerging Markets ETF
  FXI iShares China Large-Cap ETF; china largecap / KWEB KraneShares CSI China Internet ETF; china internet etf
  AGG iShares Core US Aggregate Bond ETF; ishares aggregate bond / BND Vanguard Total Bond Market ETF; vanguard bond market / BNDX Vanguard Total International Bond ETF
  TLT iShares 20+ Year Treasury Bond ETF; 20|20y|long|longterm treasury etf + plus year / IEF iShares 7-10 Year Treasury Bond ETF / SHY iShares 1-3 Year Treasury Bond ETF
  GOVT iShares US Treasury Bond ETF / BIL SPDR Bloomberg 1-3 Month T-Bill ETF / SGOV iShares 0-3 Month Treasury Bond ETF / TIP iShares TIPS Bond ETF; tips etf
  LQD iShares iBoxx Investment Grade Corporate Bond ETF; investmentgrade etf / HYG iShares iBoxx High Yield Corporate Bond ETF; highyield etf
  JNK SPDR Bloomberg High Yield Bond ETF / MUB iShares National Muni Bond ETF; muni|municipal etf / EMB iShares JP Morgan Emerging Markets Bond ETF; emerging bond etf
  MBB iShares MBS ETF / VNQ Vanguard Real Estate ETF; reit etf / IYR iShares US Real Estate ETF
  SMH VanEck Semiconductor ETF / SOXX iShares Semiconductor ETF / XBI SPDR S&P Biotech ETF / IBB iShares Biotechnology ETF
  KRE SPDR S&P Regional Banking ETF; regional bank etf / KBE SPDR S&P Bank ETF / XHB SPDR S&P Homebuilders ETF; homebuilders etf / XRT SPDR S&P Retail ETF
  XOP SPDR S&P Oil & Gas Exploration & Production ETF / XME SPDR S&P Metals & Mining ETF / ITA iShares US Aerospace & Defense ETF; defense etf
  ARKK ARK Innovation ETF; ark innovation / ICLN iShares Global Clean Energy ETF; clean energy etf / TAN Invesco Solar ETF; solar etf
  URA Global X Uranium ETF; uranium etf / LIT Global X Lithium & Battery Tech ETF; lithium etf / COPX Global X Copper Miners ETF; copper miners etf
  GLD SPDR Gold Shares; spdr gold; gold etf / IAU iShares Gold Trust; ishares gold / SLV iShares Silver Trust; ishares silver; silver etf
  PPLT abrdn Physical Platinum Shares ETF; platinum etf / GDX VanEck Gold Miners ETF; gold miners / GDXJ VanEck Junior Gold Miners ETF; junior gold miners
  USO United States Oil Fund; oil etf / UNG United States Natural Gas Fund; natural gas etf / CPER United States Copper Index Fund; copper etf
  DBC Invesco DB Commodity Index Tracking Fund / DBA Invesco DB Agriculture Fund / CORN Teucrium Corn Fund; corn etf / WEAT Teucrium Wheat Fund; wheat etf
  UUP Invesco DB US Dollar Index Bullish Fund / TQQQ ProShares UltraPro QQQ / SQQQ ProShares UltraPro Short QQQ / SOXL Direxion Semiconductor Bull 3X
  IBIT iShares Bitcoin Trust; blackrock|ishares bitcoin / FBTC Fidelity Wise Origin Bitcoin Fund; fidelity bitcoin / GBTC Grayscale Bitcoin Trust; grayscale bitcoin
  ETHA iShares Ethereum Trust / VFIAX Vanguard 500 Index Fund Admiral / VTSAX Vanguard Total Stock Market Index Fund Admiral / FXAIX Fidelity 500 Index Fund
  510300.SS Huatai-PineBridge CSI 300 ETF; csi 300 etf / 510050.SS ChinaAMC SSE 50 ETF; sse 50 etf / 510500.SS China Southern CSI 500 ETF; csi 500 etf
  512100.SS China Southern CSI 1000 ETF; csi 1000 etf / 588000.SS ChinaAMC STAR 50 ETF; star 50 etf / 159915.SZ E Fund ChiNext ETF; chinext etf
  2800.HK Tracker Fund of Hong Kong; hang seng etf / 3033.HK CSOP Hang Seng Tech ETF; hang seng tech etf / 0050.TW Yuanta Taiwan 50 ETF
`,
);

const BRANDED = /^((?:iShares|Vanguard|SPDR|Invesco|VanEck|Schwab|Teucrium|Global X) .*?)(?: ETF| Fund| Trust)+$/;

/** A brand already says that it is a fund, so the title is a name without its last word too. */
export const FUNDS = [...OTHERS, ...SECTORS, ...COUNTRIES].map((fund) => ({ ...fund, names: `${fund.names};${BRANDED.exec(fund.title)?.[1] ?? ''}` }));
