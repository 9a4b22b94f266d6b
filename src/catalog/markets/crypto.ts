import { listed } from './rows.js';

/** Tickers are shared among coins, so a symbol is never made by appending `-USD`. */
export const COINS = listed(
  'crypto',
  `
  BTC-USD Bitcoin; btc; xbt / ETH-USD Ethereum; eth; ether / USDT-USD Tether; usdt / BNB-USD BNB; binance coin
  SOL-USD Solana; sol / XRP-USD XRP; ripple / USDC-USD USDC; usd coin / DOGE-USD Dogecoin; doge / ADA-USD Cardano; ada
  TRX-USD TRON; trx / AVAX-USD Avalanche; avax / LINK-USD Chainlink; link coin|crypto|token|usd / SHIB-USD Shiba Inu; shib|shiba
  DOT-USD Polkadot; dot coin|crypto|token|usd / XLM-USD Stellar; xlm + lumens / HBAR-USD Hedera; hbar + hashgraph
  BCH-USD Bitcoin Cash; bch / LTC-USD Litecoin; ltc / XMR-USD Monero; xmr / ZEC-USD Zcash; zec / ETC-USD Ethereum Classic
  ATOM-USD Cosmos; atom coin|crypto|token|usd / NEAR-USD NEAR Protocol; near coin|crypto|token|usd / ICP-USD Internet Computer; icp
  DAI-USD Dai / AAVE-USD Aave / ALGO-USD Algorand / FIL-USD Filecoin / LEO-USD UNUS SED LEO; leo coin|token
  SUI20947-USD Sui / UNI7083-USD Uniswap; uni coin|crypto|token|usd / PEPE24478-USD Pepe / APT21794-USD Aptos
  ARB11841-USD Arbitrum / GRAM-USD Toncoin / VET-USD VeChain / XTZ-USD Tezos; xtz / CRO-USD Cronos / QNT-USD Quant coin
  INJ-USD Injective / KAS-USD Kaspa / MANA-USD Decentraland / SAND-USD The Sandbox / AXS-USD Axie Infinity; axie
  THETA-USD Theta Network / EGLD-USD MultiversX; elrond / BSV-USD Bitcoin SV; bsv / WBTC-USD Wrapped Bitcoin; wbtc
  CRV-USD Curve DAO / LDO-USD Lido DAO / DASH-USD Dash coin / NEO-USD Neo coin / IOTA-USD IOTA / BAT-USD Basic Attention Token
  CHZ-USD Chiliz / PAXG-USD PAX Gold; paxg / OKB-USD OKB / RUNE-USD THORChain
`,
);
