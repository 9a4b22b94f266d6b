import type { Pattern } from '../language.js';
import { COUNT, NUMBER, numberOf, quantityOf, SCALE } from './numbers.js';

const QUANTITY = `(负|-)?(百分之)?(${NUMBER}) ?(${SCALE})?(%|个百分点|个基点)?(?:点|人|个)?(?![\\d年月岁周])`;

function levelOf(...[minus, percent, number = '', scale, unit]: (string | undefined)[]): string {
  const suffix = unit === '个基点' ? ' basis points' : percent || unit ? ' percent' : '';
  return `${minus ? 'minus ' : ''}${quantityOf(number, scale)}${suffix}`;
}

const SIDES = {
  above: '突破|超过|高于|大于|站上|升破|涨破|冲破|超出|涨过|高过|破|超',
  below: '跌破|低于|小于|少于|不足|失守|不到',
  'at least': '不低于|不少于|至少',
  'at most': '不高于|不超过',
  hit: '达到|触及|[涨跌升降][到至]|到达',
};

const OCCASIONS: Record<string, string> = {
  年: 'year',
  季: 'quarter',
  月: 'month',
  周: 'week',
  天: 'day',
  日: 'day',
  次: 'time',
};
const OCCASION = '个?(?:交易)?([年季月周天日次])[份度]?(?![元币圆])';
const WEIGHTS: Record<string, string> = {
  克: 'gram',
  公斤: 'kilogram',
  千克: 'kilogram',
  盎司: 'ounce',
  吨: 'tonne',
  桶: 'barrel',
  磅: 'pound',
  加仑: 'gallon',
  升: 'liter',
  蒲式耳: 'bushel',
};
const WEIGHT = `(${Object.keys(WEIGHTS).join('|')})`;
const STEPS: Record<string, string> = { 日: 'daily', 周: 'weekly', 月: 'monthly', 季: 'quarterly', 年: 'annual' };
const MORE = '[高低多少大小快慢贵]';
const COMPARED = `更?${MORE}[了出]?(?:还是更?${MORE}了?)?`;
const MOVED = '(?<=(?:涨|跌|升|降|增|减|变).*)';

/** What asks for a figure and holds a number, or depends on other words. */
export const FIGURE_PATTERNS: Pattern[] = [
  ...Object.entries(SIDES).map(
    ([side, verbs]): Pattern => [`(?:${verbs})[了过]? ?${QUANTITY}`, (...level) => `${side} ${levelOf(...level)}`],
  ),
  [`(?:[涨跌升降][到至])?${QUANTITY}(?:[以之]上|上方)`, (...level) => `above ${levelOf(...level)}`],
  [`(?:[涨跌升降][到至])?${QUANTITY}(?:[以之]下|下方)`, (...level) => `below ${levelOf(...level)}`],
  [`百分之(${NUMBER})`, (number) => `${numberOf(number)} percent`],
  [`(${NUMBER}) ?(${SCALE})`, quantityOf],
  [`(?!\\d)(${NUMBER})(?=块|[美欧日港韩澳加]?元|英镑|美金|港币|人民币|岁)`, (number) => quantityOf(number)],
  [`[有是]?(?:多少|几)${OCCASION}`, (unit) => `how many ${OCCASIONS[unit]}s`],
  [`([年季月周天次])[份度]?数`, (unit) => `how many ${OCCASIONS[unit]}s`],
  [`(?:哪一?|的(?=年份|月份))${OCCASION}`, (unit) => `which ${OCCASIONS[unit]}`],
  [
    `(${COUNT}) ?(?:个?交易)?([日天周月]|个月)(?:简单)?(?:移动平均[线值]?|移动均[线值]|均线|线|均价)(?:\\((?:半?年|季)线\\))?`,
    (count, unit) => `${numberOf(count)} ${OCCASIONS[unit.at(-1) as string]} moving average`,
  ],
  [`(${COUNT})日(?=[、和与及,].*均线)`, (count) => `${numberOf(count)} day moving average`],
  ['([日周月季年])k线?图?', (step) => `${STEPS[step]} ohlc`],
  ['开盘价?[、,和]?(?:最高价?[、,和]?最低价?[、,和]?收盘价?|收盘价?(?:[、,和]?最高价?[、,和]?最低价?)?)', 'ohlc'],
  ['([日周月季])(?:涨跌幅|涨幅|回报率?|收益率)', (step) => `${STEPS[step]} percent change`],
  [`(?:前|排名前|最大的) ?(${COUNT})[名大位个]?`, (count) => `top ${numberOf(count)}`],
  [`第(${COUNT})([大高多])`, (nth) => `${numberOf(nth)}th largest`],
  [`排名?第(${COUNT})[名位]?`, (nth) => `${numberOf(nth)}th largest`],
  [
    `(最高|最多|最低|最少|最小|最快)的(${COUNT})个`,
    (end, count) => `${/[高多快]/.test(end) ? 'top' : 'bottom'} ${numberOf(count)}`,
  ],
  [
    `(?:多少)?(?:人民币)?(美元|元|人民币|块钱?) ?[/每一] ?${WEIGHT}`,
    (money, weight) => `per ${WEIGHTS[weight]} in ${money === '美元' ? 'USD' : 'CNY'}`,
  ],
  [`[每一]${WEIGHT}`, (weight) => `per ${WEIGHTS[weight]}`],
  [`${MOVED}(?:多少|几)个?点`, 'by how many points'],
  ['(?<=交易日.*)涨跌?幅(?=分别)', 'daily percent change'],
  ['(?<=(?:[年月周]|\\d个?交易日|\\d天|季度|以来|至今)的?)表现', 'performance'],
  [
    '(?:最大)?单([日周月])(?:最大)?([涨跌])幅(?<=最大.*)',
    (step, way) => `largest ${STEPS[step]} percent ${way === '涨' ? 'gain' : 'drop'}`,
  ],
  [`平均每年(?:上涨|增长|涨)了?`, 'average annual growth'],
  // A count of rate rises is no change in the rate.
  ['([加升降])息(?=了?(?:多少|几|幅度)(?!.*次))', (way) => `interest rate ${way === '降' ? 'fell' : 'rose'}`],

  // A比B高多少: English puts the adjective before "than".
  [`比(?=.+${MORE}[了出]?(?:百分之|多少百分比))`, 'by what percent more than'],
  [`比(?=.+${MORE}[了出]?(?:多少|几)(?!倍))`, 'how much more than'],
  [`比(?=.+${MORE}(?<!多少?[?。]?)(?:吗|还是|[?。]|$))`, 'higher than'],
  [`(?<=比较?(?:\\d|[去前上][年个月周]|[一两三五十半]个?[年月周]前|疫情).*)${COMPARED}`, 'change'],
  [`${COMPARED}(?:百分之(?:多少|几)|(?=多少|几|吗)|(?<=还是..?))`, 'what'],
  [`(?:哪一?个|谁)的?(?=.*${MORE})(?!.*最)`, 'which'],
  [`(?:更|比较|较|(?<=哪个|谁))${MORE}`, 'higher'],
  ['(?<=[和与跟].*)[利价息]差', 'gap'],

  [`[涨升](?:得|的)?更?[多快]|表现更好`, 'performance'],
  // The fall from a peak to now is not the peak, nor the deepest fall.
  ['(?<=[从较距比离].*)(?:历史)?最?[高低][点位](?=.*(?:跌|回落|回撤|涨|反弹|多远|差))', 'distance from an extreme'],
  ['(?<=如果.*|假如.*|假设.*|要是.*)(?:买入?|购买|投入|投资|投)了?', 'invested'],
  [`(${NUMBER}) ?${WEIGHT}`, (number, weight) => `${numberOf(number)} ${WEIGHTS[weight]} of`],
  [`(${NUMBER})[个枚](?=比特币|以太|狗狗币|btc|eth)`, (number) => `${numberOf(number)}`],
  [`(${NUMBER})股(?![价票市息])`, (number) => `${numberOf(number)} shares of`],
  ['52周(?:最|新)?([高低])[价点位]?', (end) => `52 week ${end === '高' ? 'high' : 'low'}`],
  ['(?<=pce|cpi|ppi) ?物价', 'price'],

  // The step of 环比 is the series' own, and the yield of a share is its return.
  ['(?<=(?:gdp|生产总值|经济).*)环比|环比(?=.*(?:gdp|生产总值))', 'qoq'],
  ['(?<=年化|累计|总|年均|年度|投资)收益率?(?<!债.*)', 'return'],
  [
    '(?<!(?:债|\\d年期|[一二两三五七十]年期|月期|股息|tips|票据|券).*)收益率(?!.*(?:债|曲线|利差|倒挂|年期))(?<=(?:股|指|标普|币|金|etf|\\d{3}).*)',
    'return',
  ],
  ['国债(?=.*(?:有多少|万亿|占))(?!.*(?:收益率|利率|殖利率))', 'government debt'],
  ['(?<=cpi|ppi|pce|物价)(?:的)?涨幅', 'yoy'],
];

/** English → its Chinese spellings, parted by spaces. */
export const FIGURE_WORDS: Record<string, string> = {
  yoy: '同比 年增率 年率 按年 年增 比去年同期 较去年同期 较上年同期 比上年同期 比上年 较上年 年增长率 年增速',
  mom: '环比 月环比 月增率 月率 月增',
  qoq: '季环比 季度环比 季增率 季率 按季 季增',
  annualized: '年化 折年率 折年 年化率 折合年率',
  growth: '增长 增速 增长率 增长速度 成长 成长率 增幅',
  grew: '增长了 成长了',
  rose: '涨 涨了 上涨 上升 升 升高 提高 上调 升值 攀升 走高 扩大 反弹',
  fell: '跌 跌了 下跌 下降 降 降低 减少 下调 贬值 下滑 回落 萎缩 缩水 走低 缩小 收窄 暴跌',
  'percent change': '涨跌幅 涨幅 涨跌幅度 上涨幅度 变化率 变动率 变化幅度 变动幅度',
  'percent drop': '跌幅 降幅 下跌幅度 下降幅度',
  change: '变化 变动 涨跌 变了 增量 增减 涨还是跌 涨了还是跌了 是涨是跌',
  added: '增加 新增 净增',
  return: '回报 回报率 报酬率 收益 赚了',
  'total return': '总回报 总回报率 全收益 含息回报',
  cumulative: '累计 累积',
  cagr: '复合增长率 年均复合增长率 年复合增长率 复合年增长率 复合年均增长率 复合增速 年均复合增速 年复合增速 年化复合增长率 年化收益率 年化回报率 年化回报 年化涨幅 年化报酬率 年化收益',
  'average annual growth': '年均增长 年均增长率 年均增速 年平均增长率 年均涨幅 平均每年增长',
  average: '平均 均值 平均值 平均数 平均水平 年均 年平均 日均',
  'average monthly': '月均 平均每月 平均每个月',
  'average price': '均价',
  'historical average': '历史平均 历史均值 长期平均 长期均值',
  median: '中位数 中位 中值',
  'in total': '一共 总共 共 合计 总计 总和 之和 加起来 加总',
  highest: '最长 最贵 最严重 最强 最高 最大 最多 最快',
  lowest: '最短 最便宜 最弱 最低 最小 最少 最慢',
  best: '最好 最佳',
  worst: '最差 最糟',
  peak: '峰值 最高点 高点 最高值 最大值 最高价 高峰 见顶 顶峰 最高位 达峰',
  trough: '谷底 最低点 低点 最低值 最小值 最低价 见底 谷值 最低位',
  'all time high':
    '创历史新高 创新高 创下历史新高 新高 历史最高 历史新高 历史高点 史上最高 历史最高点 历史最高价 历史最高值 历史峰值 最高纪录 最高记录',
  'all time low':
    '创历史新低 创新低 创下历史新低 新低 历史最低 历史新低 历史低点 史上最低 历史最低点 历史最低价 历史最低值 最低纪录 最低记录',
  'in history': '历史上 史上 有史以来 有记录以来',
  when: '什么时候 何时 啥时候 什么时间 日期 时间 哪一天 哪天',
  first: '开始 首次 第一次 最早 首度',
  'last time': '上一次 上次 最近一次 最后一次',
  negative: '为负 负 转负 负值 负数',
  positive: '为正 转正',
  inverted: '倒挂',
  'double digits': '两位数',
  consecutive: '连续',
  'longest streak': '最长连续 连续最长 最多连续 最长持续 持续了多久 持续多久',
  'max drawdown': '最大回撤 回撤 最大回撤率 最大回撤幅度',
  volatility: '波动率 历史波动率 波动性',
  correlation: '相关性 相关系数 相关度',
  percentile: '分位 分位数 历史分位 历史分位数 百分位',
  'moving average': '均线 移动平均 移动平均线 移动平均值',
  '250 day moving average': '年线',
  rank: '排名 排第几 排名第几 第几 第几名 第几位 排在第几位 排第几位 排第几名 位次 排行 排行榜 排序',
  countries: '国家 各国',
  'which country': '哪些国家 哪个国家 哪国 哪一个国家',
  'by state': '各州 哪个州 哪些州',
  minus: '减 减去',
  'divided by': '除以',
  difference: '差 相差 之差 差值 差距',
  spread: '利差 价差 息差',
  'how many times larger': '几倍 多少倍',
  ratio: '比率 比值 之比',

  'in percent': '百分之多少 百分之几 多少百分比',
  'percentage points': '百分点 个百分点',
  'basis points': '基点 个基点',
  'in USD': '值多少美元 是多少美元 多少美元 多少美金 以美元计 按美元计 美元计价 以美元计价 按美元计算 以美元计算',
  'current USD': '现价美元',
  'in CNY': '值多少人民币 多少元 多少人民币 以人民币计 人民币计价 以人民币计价 多少块',
  'in billions': '多少亿',
  'in trillions': '多少万亿',
  'how many': '多少人 多少个 多少万人 多少亿人',
  'adjusted for inflation': '按通胀折算 经通胀调整 通胀调整后 扣除通胀 剔除通胀 考虑通胀 按通胀调整 扣除物价因素',
  worth: '值多少钱 能换 可以换 能兑换 可以兑换 可兑换 相当于 值多少 等于 折合 价值',
  convert: '换算 折算',
  'seasonally adjusted': '季调 季调后 经季节调整 季节调整后 季节性调整',
  nsa: '未季调 未经季调 未经季节调整 非季调',
  ohlc: 'K线 k线 K线图 k线图 蜡烛图 开高低收',
  'opening price': '开盘 开盘价',
  close: '收盘 收盘价 收盘价格 收于 收报 收在 收盘点位',
  volume: '成交量 交易量',
  dividends: '分红 股息 派息 股利 配息',
  'dividend yield': '股息率',
  'dividend adjusted': '复权 前复权',
  'without dividends': '不复权',
  'gold silver ratio': '金银比',
  'gold oil ratio': '金油比',
  economy: '经济体',
  'negative growth': '负增长',
  if: '如果 假如 假设 要是',
};
