import { BROAD_MARKET, SHARES } from '../english/market-terms.js';
import { COMPANY_NAMES } from './companies/index.js';

const MARKETS = {
  [SHARES.mainland]: 'A股 a股 A股市场 a股市场 沪深股市',
  [SHARES.hongKong]: '港股 港股市场 H股 h股',
  [SHARES.us]: '美股 美股市场',
  [SHARES.taiwan]: '台股 台股市场',
  [BROAD_MARKET]: '大盘',
  'S&P 500, DJIA and Nasdaq Composite': '美股三大指数 美股三大股指 美国三大股指 美国三大指数 美国股市三大指数',
  'Apple, Microsoft, Alphabet, Amazon, Nvidia, Meta and Tesla': '美股七巨头 科技七巨头 美股七姐妹',
  'SSE Composite, SZSE Component and ChiNext': 'A股三大指数 a股三大指数 A股三大股指 a股三大股指 沪深三大指数',
};

const INDICES = {
  's&p': '标普 标准普尔',
  'dow jones': '道琼斯 道琼 道指',
  'dow jones industrial': '道琼斯工业 道琼工业 道琼斯工业平均',
  nasdaq: '纳斯达克 那斯达克 纳指',
  russell: '罗素',
  vix: '恐慌指数',
  sox: '费城半导体 费半',
  'nasdaq golden dragon': '纳斯达克中国金龙 纳斯达克金龙 中国金龙 金龙指数',
  nikkei: '日经',
  ftse: '富时',
  stoxx: '斯托克',
  kospi: '韩国综合指数 韩国综指',
  sensex: '孟买指数',
  'hang seng': '恒生 恒指',
  'hang seng tech': '恒生科技 恒科指',
  hscei: '恒生国企 国企指数 恒生中国企业 H股指数',
  taiex: '台湾加权 加权指数',
  'sse composite': '上证 上证综指 上证综合 沪指 沪综指',
  'sse 50': '上证50',
  'sse 180': '上证180',
  'star 50': '科创50 科创板50 上证科创板50',
  'szse component': '深证成指 深成指 深证成份 深证成分指数 深指 深证指数',
  'szse composite': '深证综指',
  'szse 100': '深证100',
  csi: '沪深 中证',
  chinext: '创业板 创业板指 创指',
  'chinext 50': '创业板50',
  'bse 50': '北证50',
};

const COMMODITIES = {
  gold: '黄金 金价 国际金价 国际黄金 纽约金',
  silver: '白银 银价 国际银价',
  copper: '铜',
  aluminum: '铝',
  platinum: '铂金 白金',
  palladium: '钯金',
  'iron ore': '铁矿石',
  'oil price': '油价 国际油价',
  brent: '布伦特 布兰特 布油',
  wti: '西德克萨斯 西德州 美油 美原油',
  'lbma gold': '伦敦金',
  'lbma silver': '伦敦银',
  'shfe futures': '沪金 沪银 沪铜 沪铝 螺纹钢 上海金',
  bitcoin: '比特币',
  ethereum: '以太坊 以太币',
  dogecoin: '狗狗币',
  solana: '索拉纳',
  xrp: '瑞波币',
  litecoin: '莱特币',
  tether: '泰达币',
  bnb: '币安币',
};

/** Ordinary phrases that start with a company's name, which the longest match would otherwise take. */
const NOT_NAMES = {
  'china construction': '中国建筑业',
  'china mobile phone': '中国移动电话',
  'china oil production': '中国石油产量',
  'china oil imports': '中国石油进口',
  'china oil consumption': '中国石油消费',
  'apples price': '苹果价格',
  'millet price': '小米价格',
  'liquor price': '茅台酒价格',
  'china bank': '中国银行业',
};

/** English → its Chinese spellings, parted by spaces. */
export const INSTRUMENT_WORDS: Record<string, string> = {
  ...MARKETS,
  ...INDICES,
  ...COMMODITIES,
  ...NOT_NAMES,
  ...COMPANY_NAMES,
};
