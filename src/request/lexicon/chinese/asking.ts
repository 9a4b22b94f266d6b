import type { Pattern } from '../language.js';
import { either, inTurn } from '../patterns.js';

const ASKER = inTurn(
  '(?:我们?的?)?(?:有?一?[位个名])?',
  '(?:用户|客户|朋友|同事|老板|领导|老师|导师|读者|投资者|分析师|编辑|团队|我们|我|他|她)',
);
const WANTS = '(?:正?在|想要?|希望|需要|要求?|[让叫]我?)';
const TO_KNOW = '(?:知道|了解|询问|咨询|请教|问问?|查询|查看|查查?|看看?|确认|核实|获取)(?:一?下)?';
const WORK = inTurn(
  '(?:一?[篇份个])?',
  '(?:毕业|课程|期末|经济学|宏观|行业|市场|投资|研究|分析)*',
  '(?:论文|报告|作业|研报|ppt|文章|课题|课件|研究|演示)',
);
const ASSISTANTS = '小爱同学|小爱|小度|天猫精灵|小艺|小布|小娜|小冰|豆包|siri|助手';
const CLAUSE_END = '(?= ?(?:[,.。?!;:]|$))';
const CLAUSE_START = '(?<=^|[,.。?!;: ])';

const UNIT = '(万亿|十亿|亿|百万|万|千)?(美元|人|个|%)?';
/** English has no word for 万 or 亿. The answer names its own scale. */
const SCALES: Record<string, string> = {
  万亿: 'in trillions',
  十亿: 'in billions',
  亿: 'in billions',
  百万: 'in millions',
  千: 'in thousands',
};
const unitOf = (scale = '', unit = ''): string =>
  `please ${SCALES[scale] ?? ''} ${unit === '美元' ? 'in USD' : ''}`.trim();

/** Talk about the asker. Its words are a closed set, since "a paper on Japan" would restrict the answer. */
export const FRAMING: Pattern[] = [
  [`${CLAUSE_START}${ASKER}(?:${WANTS}(?:${TO_KNOW})?|${TO_KNOW})`, 'please'],
  [`${CLAUSE_START}(?:有人|听|据|网上|新闻里?|文章里?|报道|${ASKER})(?:说|声称|认为)`, 'please'],
  [`(?:这?是真的|属实|对|准确|正确|没错)吗|是不是真的|是否属实|对不对`, 'still'],
  ['(?:请?[用以]|做成|整理成|画成|输出为?)(?:表格|图表|列表|折线图|csv|excel)(?:的?形式)?', 'please'],
  [`${CLAUSE_START}(?:嘿|嗨|哈喽|喂|你好)? ?(?:(?:${ASSISTANTS}){1,2})`, 'please'],
  [`${CLAUSE_START}(?:嘿|嗨|哈喽|喂)`, 'please'],
  [
    either(
      '(?:只|仅|直接)[需要]?(?:回答|回复|输出|返回|给出?|告诉我)(?:一个|最终的?)?(?:数字|数值|结果|答案)',
      '(?:不要|不用|不必|无需|不需要)(?:解释|分析|说明|废话)',
    ),
    'please',
  ],
  [
    either(
      '用?一句话(?:回答|告诉我)',
      '(?:精确到|保留)小数点后[一两二三四\\d]位',
      '(?:保留|取|精确到)整数|四舍五入|[注标]明(?:数据)?来源',
    ),
    'please',
  ],
  [`${CLAUSE_START}(?:问题|提问|题目|(?:抢答|简答|填空|问答|计算)题)${CLAUSE_END}`, 'please'],
  [`${CLAUSE_START}我(?:现在|目前)?(?:住|居住|生活)在`, 'I live in'],
  [
    '(?:保留)?[一两二三四\\d]位小数|取整|按收盘价计算|根据|口径下?|修正后|只[要需](?:给出)?(?:数字|数值|结果|答案)|(?:简[短要单洁]|用中文)回答',
    'please',
  ],
  [`单位 ?[:为是] ?${UNIT}`, unitOf],
  [`以${UNIT}为单位`, unitOf],
  [`(?<=[(,])(万亿|十亿|亿|百万|万|千)(美元|人|个)(?:\\)|${CLAUSE_END})`, unitOf],
  [`[帮替为给]${ASKER}`, 'please'],
  [
    inTurn(
      `${CLAUSE_START}(?:${ASKER})?(?:最近)?${WANTS}?(?:这是|为了|用于|用来)?`,
      `(?:写|做|准备|交)?${WORK}(?:里|中)?(?:需?要用到?|需要|用)?${CLAUSE_END}`,
    ),
    'please',
  ],
  [`(?:写|做)${WORK}(?:需?要用到?|需要|用)`, 'please'],
  [`(?:是什么|是啥|指什么|是指什么)${CLAUSE_END}(?<!(?:最新|目前|现在|今天|\\d).*)`, 'definition'],
];

/** English → its Chinese spellings, parted by spaces. Filler is only what no answer depends on. */
export const ASKING_WORDS: Record<string, string> = {
  please: `直接 快速 简单 顺便 另外 确认 核实 核对 验证 回答 请教 打扰了 不好意思 尽快 做个图 做张图 画个图 作图 做图
    想看 看一下 说说 讲讲 发我 导出 汇总 请 请问 麻烦 麻烦你 劳驾 帮忙 帮 你好 您好 谢谢 多谢 感谢 你 您 我 能 能否
    能不能 可以 可否 想 要 需要 想知道 想了解 知道 了解 问 想问 告诉 告诉我 告知 查询 查 查查 查看 查找 看 看看 看下
    查下 一下 显示 展示 获取 给 给出 找 搜索 提供 列出 调取 拉取 下载 计算 算 算算 算下 算出 统计 整理 画 画出 绘制 生成
    做成 一张 一份 把 即可 就行 急用`,
  the: '一个 一枚 每股 的时候 那个 一些 的 了 个 这 那 该 其 它 它的 之 所 这个 过 咗',
  is: `是 为 有 呢 吧 呀 啊 啦 嘛 还 都 将 已 已经 曾 曾经 大概 大约 约 到底 究竟 具体 分别 各自 各 达 达到 处于 位于
    出现 发生 公布 发布`,
  // English marks a yes-or-no question by its order. This word does so from anywhere.
  still: '吗 有没有 是否 是不是 了没 仍然 依然 仍',
  in: '在 于 中 里 期间 其中 从',
  what: `谁 有多严重 多严重 有多高 有多大 有多低 多快 有多快 多少点 几点 多少岁 多少万 哪个 是哪个 哪些 有哪些 是哪些
    点位 多少 是多少 有多少 为多少 到多少 到了多少 多少了 什么 是什么 啥 几 怎么样 怎么走 如何 怎样 咋样 多高 多大 多低
    什么水平 什么位置 什么价位 几多 几多点`,
  data: '数据 数字 值 数值 读数 指标 情况 状况 报告 历史 历史数据 时间序列 信息',
  trend: '走势 走势图 趋势 趋势图 图 图表 折线图 曲线图 表格 行情 表现 变化趋势 变化情况 历史走势',
  and: '和 与 及 以及 跟 还有 、 并 同时',
  or: '还是 或 或者',
  vs: '比起来 比一比 比一下 对比 比较 相比 相较',
  to: '兑 对 到 至',
  excluding: '剔除 不含 扣除 不包括 不包含 除去 排除 不算 去除',
  including: '含 包含 包括',
  forecast: '预测 展望 预计 前景 预估 预测值',
  will: '会 将会 将达到 未来 会不会',

  // These ask about a thing, and not for its figures.
  why: '为什么 为何 为啥 原因 怎么回事',
  definition: '什么是 什么叫 啥是 什么意思 是什么意思 定义 含义 怎么算 如何计算 怎么计算',
  explain: '综合分析 解释 分析 解读 评价 点评 怎么看 如何看待 区别 影响 意味着',
  'should buy':
    '买 卖 该不该 应不应该 要不要 应该 值得 值不值得 建议 推荐 能买 能不能买 可以买 买入 卖出 抄底 适合 合适',
};
