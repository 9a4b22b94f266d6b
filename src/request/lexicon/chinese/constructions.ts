import { SHARES } from '../english/market-terms.js';
import type { Construction } from '../language.js';
import { COUNT, NUMBER, NUMERAL, numberOf, quantityOf } from './numbers.js';

const HOW_MUCH = '(?:多少|几)';
const MORE = '[高低多少大小快慢贵]';
const COMPARED = `更?${MORE}[了出]?(?:还是更?${MORE}了?)?`;
const EARLIER = '(?:\\d(?!\\d?年期)|[去前上][年个月周]|[一两三五十半]个?[年月周]前|疫情)';

/** A比B高多少: English puts the adjective before "than". */
const COMPARISONS: Construction[] = [
  [`(比).+${MORE}[了出]?(?:百分之|多少百分比)`, 'by what percent more than'],
  [`(比).+${MORE}[了出]?${HOW_MUCH}(?:[^倍]|$)`, 'how much more than'],
  ['(比).+(?:[高低大小快慢贵]|[^多]少)(?:吗|还是|[?。]|$)', 'higher than'],
  ['[和与跟].+(比)(?:怎么样|如何|呢|[,?。]|$)', 'vs'],
  [`比较?${EARLIER}.*?(${COMPARED})(?:${HOW_MUCH}|百分之|[吗呢,?。]|$)`, 'change'],
  [`(${COMPARED})(?:${HOW_MUCH}|吗)`, 'what'],
  [`(${COMPARED}百分之${HOW_MUCH}|更?${MORE}[了出]?还是${MORE}|(?:更|比?较)${MORE})`, 'what'],
  [`(?:哪个|谁|还是.?)(${MORE})`, 'what'],
  ['哪个.{1,8}?([多高大])(?:[?。]|$)', 'what'],
  ['[和与跟].*?([利价息]差)', 'gap'],
  ['(?:什么时候|哪一?年|何时).*?(超[过越]了?)', 'overtake'],
  ['(超[过越]了?).*吗', 'higher than'],
  // A是B的百分之多少 is a share, and no growth rate.
  [`(是|相当于)[^\\d,]{1,10}(的百分之${HOW_MUCH})`, 'as a share of', 'what'],
];

/** A count of rate rises is no change in the rate. */
const RATE_MOVE = `([加升降]息)了?(?:${HOW_MUCH}|幅度)[^次]*$`;
const moved = (rate: string) => (move: string) => `${rate} rate ${move === '降息' ? 'fell' : 'rose'}`;
const PRICE_RISE = '(?:cpi|ppi|pce|物价|房租|工资)(的?涨幅)';
const SPAN = '(?:[到至近比~—–-]|以来|过去|年代|累计)';

const MOVES: Construction[] = [
  // The Fed moves its target, which the effective rate only follows. Today's target goes back only to 2008.
  [`(?:19\\d|200)\\d.*${RATE_MOVE}`, moved('interest')],
  [`美联储.*${RATE_MOVE}`, moved('target')],
  [RATE_MOVE, moved('interest')],
  [`[涨跌升降增减变].*?(${HOW_MUCH}个?点)`, 'by how many points'],
  [`([涨跌升降][到至]了?)(?:${HOW_MUCH}|哪)`, 'to'],
  ['交易日.*(涨跌?幅)分别', 'daily percent change'],
  ['(?:[年月周]|\\d个?交易日|\\d天|季度|以来|至今)的?(表现)', 'performance'],
  // The fall from a peak to now is not the peak, nor the deepest fall.
  ['[从较距比离].*?((?:历史)?最?[高低][点位]).*(?:[跌涨降升差]|回落|回撤|反弹|多远)', 'distance from an extreme'],
  // The step of 环比 is the series' own.
  ['(?:gdp|生产总值|经济).*?(环比)|(环比).*(?:gdp|生产总值)', 'qoq'],
  [`^(?!.*${SPAN}).*?${PRICE_RISE}(?:.*?${PRICE_RISE})?`, 'yoy', 'yoy'],
];

const YIELDS = '.*?(收益率)(?:.*?(收益率))?';

/** 收益率 is a bond's yield, and a share's return. */
const RETURNS: Construction[] = [
  [`债${YIELDS}`, 'yield', 'yield'],
  ['(?:年化|累计|总|年均|年度|投资)(收益率?)', 'return'],
  [`(?:[\\d一二两三五七十]年期|月期|股息|tips|票据|券)${YIELDS}`, 'yield', 'yield'],
  ['(收益率).*(?:债|曲线|利差|倒挂|年期)', 'yield'],
  [`(?:股|指|标普|币|金|etf|\\d{3})${YIELDS}`, 'return', 'return'],
];

const BUYING = '((?:买入?|购买|投入|投资|投)了?)';

const AMOUNTS: Construction[] = [
  [`(${NUMERAL})(?:块|[美欧日港韩澳加]?元|英镑|美金|港币|人民币|岁)`, quantityOf],
  [`(${NUMBER}[个枚])(?:比特币|以太|狗狗币|btc|eth)`, (coins) => quantityOf(coins.slice(0, -1))],
  [`(${COUNT}日)[、和与及,].*均线`, (days) => `${numberOf(days.slice(0, -1))} day moving average`],
  [`(?:如果|假如|假设|要是).*?${BUYING}(?:.*?${BUYING})?`, 'invested', 'invested'],
  // A share's 元 is its own currency, in Taipei as in Shanghai.
  ['(?:股价|收盘).*?([是为]?多少(?:元|块钱?))', 'what'],
];

const SUBJECTS: Construction[] = [
  ['(?:pce|cpi|ppi) ?(物价)', 'price'],
  ['(国债).*(?:收益率|利率)', 'treasury'],
  ['(国债).*(?:有多少|万亿|占)', 'government debt'],
  // With no other market named, 大盘 is the mainland's.
  ['^[^国股美港台本欧韩]*(大盘)[^国股美港台欧韩]*$', SHARES.mainland],
  // 在日本的中国人 is one country's people in another, which no series counts.
  ['在[^,\\d]{1,6}(的)[^,\\d]{1,5}[国本度]人(?:[^均口民]|$)', 'expatriate'],
  ['(美)(?:\\d|[一二两三五七十]+年|cpi|ppi|pce|gdp|非农|通胀|失业|核心|国债)', 'United States'],
];

export const CONSTRUCTIONS = [...COMPARISONS, ...MOVES, ...RETURNS, ...AMOUNTS, ...SUBJECTS];
