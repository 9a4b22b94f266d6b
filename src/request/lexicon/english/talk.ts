// Patterns for talk around a question. They read words as `split` leaves them: lower case and singular.
// What a pattern captures, at its start or its end, belongs to the question and stays.

import { either, inTurn, oneOf } from '../patterns.js';

const any = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const PERSON = any(`
  user client customer person student reader colleague coworker editor analyst boss manager teacher professor friend
  team investor journalist researcher requester asker author consultant reporter teammate supervisor instructor member
  visitor
`);
const WORK = any(`
  report essay class homework memo note newsletter slide deck presentation paper article project assignment model
  purpose story thesis dissertation research blog post briefing course exam quiz lecture seminar study pitch podcast
  speech talk meeting dashboard spreadsheet column piece book writeup summary brief lesson debate analysis record
  reference context background application proposal committee interview workshop conference webinar video infographic
  newspaper magazine website app tutorial worksheet handout submission outlook update commentary board_pack script
  documentary profile request query query piece overview primer explainer lesson_plan case_study feature factsheet
  fact_check review comparison exercise test problem_set project_plan prospectus letter email training
`);

const GREETING = any('hi hello hey ok okay alright so');

/** Most trades end so: a commuter, an economist, a retiree. */
const SOMEONE = `(?:${PERSON}|[a-z]{3,}(?:er|or|ist|ian|ee|ant))`;

/** Who is asking, at the start of a sentence. */
const ASKER = inTurn(
  '(?:(?:so|and|also|hi|hello|hey|ok|okay) )?',
  oneOf(
    'i|im|we',
    '(?:my|our) \\w+',
    `(?:the|this|one|one of (?:my|our))(?: same)? ${PERSON}(?: asking)?`,
    'it (?:is )?(?:needed|wanted|required|meant) (?:by|for) (?:an?|my|our)',
    `an? (?:[a-z]+ ){0,2}${SOMEONE}(?! price| index| rate)`,
    'the(?: [a-z]+){1,2} (?:i|we)',
    `user|someone|somebody|they|he|she|question \\d+|the ${WORK}`,
  ),
);

/** A sentence that starts so asks, or says for whom the figure is, even where it names the asker. */
const ASKS = any(`
  what how when which where who can could would will please kindly is was are were did do doe has have if give show tell
  get find fetch pull look list compare calculate compute check plot convert for among in at of on by from with assuming
`);

const LEARN = any(`
  know see find find_out check get learn understand confirm verify compare cite quote tell show give look_up work_out
  figure_out calculate compute have ask chart plot convert request obtain report include mention use double_check
`);

/** What turns a sentence about the asker into the request. */
const WANTS = inTurn(
  oneOf(
    `(?:want|wanted|need|needed|like|love|wish|trying|hoping|looking|keen) to ${LEARN}`,
    '(?:want|need|needed|require|required|would like|d like|would love|would appreciate|d appreciate)(?! to)',
    `asked by (?:a|an|my|our|the)(?: [a-z]+){1,3}? (?:for|whether|about|to ${LEARN}|(to|how|what|when))`,
    'ask|asked',
    '(?<!person |user )asking',
    'wonder|wondering|wondered|curious|request|requested|requesting',
    'looking for|interested in',
    '(?:be|d be) (?:grateful|glad|happy|obliged) (?:if|for)',
    'appreciate it if',
    'hoping',
  ),
  `(?: (?:me|us|about|for|whether|if|that|to ${LEARN}|you (?:could|would|can)))*`,
);

/** Whoever it is, these verbs make them the asker. */
const ANYONE = inTurn(
  oneOf(
    inTurn(
      '(?:a|an|the|one of (?:my|our)) (?:[a-z]+ ){1,6}?',
      oneOf(
        '(?:want|would like|need) to know',
        'is asking',
        'asked me(?! about [a-z]+ $)',
        'has asked|is wondering',
        'ask (?:whether|for|(how|what|when|which))',
      ),
    ),
    'an? (?:[a-z]+ ){1,6}?(?:want|would like|need|requested)(?! to)',
    'it (?:is )?(?:needed|required)',
  ),
  '(?: (?:me|us|about|for|whether|if))*',
);

/** A sentence that reports a claim, which the next one asks to have checked. */
export const REPORTS = oneOf(
  inTurn(
    oneOf(
      'read|heard|saw|think|believe|say|said|claim|claimed|wrote|told me',
      'was told|insist|state|stated|argue|assert|mention|mentioned',
    ),
    '(?: somewhere| online)?(?: that)?',
  ),
);

/** Who may make a claim. */
const CLAIMANT = oneOf(
  ASKER,
  inTurn(
    '(?:a|an|the|this) (?:[a-z]+ ){0,2}',
    `(?:${WORK}|${PERSON}|tweet|headline|politician|senator|candidate|draft|source|author)`,
  ),
);

/** Sentences that say nothing of what is asked. */
const REMARKS = [
  `(?:this|it|that)(?: is)? (?:just |all )?for (?:a|an|my|our|the|school|work) .*`,
  inTurn(
    `(?:i|we|he|she|they|(?:an?|the|my|our) (?:[a-z]+ )?${PERSON}) `,
    '(?:need|want|require) (?:it|this|that) for (?:a|an|my|our|his|her|their) .*',
  ),
  `(?:(?:pretend|imagine) )?you (?:are|re) (?:an?|my) (?:[a-z]+ ){0,2}${SOMEONE}`,
  '(?:just|only) (?:curious|wondering|checking).*',
  either(
    '(?:sorry|apology) (?:to|for) (?:[a-z]+ ){0,4}[a-z]+',
    'hope (?:you|this|all)(?: [a-z]+){1,6}',
    'good (?:morning|afternoon|evening)',
    '(?:hello|hi) there',
  ),
  inTurn(
    '(?:can|could|would|will) you (?:please )?',
    '(?:check|confirm|verify|find|look|pull|get|fetch|supply|provide|work|help)',
    '(?: (?:that|this|information|data|it|up|out|into|with|for|me|them|please))*',
  ),
  '(?:please )?help (?:me|us)(?: out)?(?: with (?:a|an|this|my|the)(?: [a-z]+){0,3})?',
  '(?:all the |kind |warm )?(?:best|regard|best regard|best wish)|(?:much|most|greatly) appreciated',
  '(?:do|try|give|make) your best(?: [a-z]+)?|(?:i|we) need (?:it|this|that) (?:today|now|by [a-z]+)',
  'thank.*|cheer|any help .*|(?:can|could) you help(?: me)?(?: with (?:that|this))?(?: please)?',
  either(
    '(?:is|was) (?:that|this|it) (?:true|right|correct|accurate)',
    '(?:true|right|correct)(?: or false)?',
    'can you (?:check|confirm|verify)(?: (?:that|this|it))?',
  ),
];

/** A sentence of these and filler says how the answer should look. */
export const STYLE = `
  answer respond response reply keep stick cite citation link round rounded return make no precisely precise exact
  briefly brief concise concisely short numeric numerically factual fact only simple simply accurate plain english one
  two sentence line explanation commentary needed sure clear clearly specific nearest decimal place fine ideal great
  helpful appreciated enough suffice sufficient perfect good nice preferred format formatted bullet include mention note
  possible if will requested key object comma show work settle settled prove support date unit coefficient position
  curious urgent asap supply lol thx much
`;

/** In a sentence about the asker, these could restrict the answer, so the sentence is not set aside. */
const RESTRICTS = any(`
  only among excluding exclude except without adjusted instead use using prefer per real(?!_estate) nominal euro pound
  yen yuan rather ignore ignoring include including mean meant specifically limit restrict filter omit skip leave_out
  leaving_out focus focusing count counting should must drop dropping remove removing
  (?:year|quarter|month|week|decade)_(?:earlier|later)
`);

/** A sentence with one of these, and nothing that could restrict the answer, is about the task and not its subject. */
const TASK = any(`
  answer respond response reply output json format markdown reasoning explain explanation step_by_step assistant task
  instruction prompt question trivia quiz query request tool concise briefly round rounded cite blank evaluate example
  try_asking your_work unsure input problem statement fact_or_fiction chk user_$ supported verdict point_, point_$
  memo essay homework slide presentation newsletter finance_$ note context preamble evaluated answering act_as wrap
  numeric
`);

const THEN = oneOf(
  '(?:in |for |during |at )?(?:that|the same) (?:one |very )?(?:year|month|quarter|week|day|time|period|decade|date)',
  '(?:back )?then',
);

const CHART = inTurn(
  '(?:(?:line|bar|column|area|stacked|grouped|scatter|time|sery|series|simple|quick|nice) )*',
  any('chart graph plot table visualization visualisation spreadsheet'),
);
const FILE = `(?:${any('excel csv json png svg xlsx markdown')}(?: (?:file|format|sheet|table|spreadsheet))?|${CHART})`;

const ROUNDED_TO = any('dollar cent number integer tenth hundredth percent point');
const STATEMENT = any('balance_sheet cash_flow_statement income_statement statement_of_financial_position');

/** Phrases that can be struck out wherever they stand in a clause. */
const PHRASES = [
  inTurn(
    '(?:for|on behalf of|as part of) ',
    oneOf(
      `(?:a|an|my|our|their|his|her) (?:[a-z]+ ){0,3}(?:${WORK}|${PERSON})`,
      `the ${PERSON}`,
      '(?:[a-z]+ )?purpose',
      '(?<!(?:look|looking|available) for )(?:school|work)',
      'context|reference|homework',
    ),
    '(?: (?:tomorrow|today|tonight|(?:next|this) (?:week|month|afternoon|morning)|due))*',
    `(?: (?:that|which|who|about|on|i|we|my|the ${PERSON}|[a-z]+ing)(?: [a-z]+)*)?`,
    '(?:$| (i|we|what|how|when|which|can|could|please|give|show|pls|thank|thx))',
  ),
  '(oecd|imf) (?:world )?economic (outlook)|world economic (outlook)',
  'perform an? (?:lookup|search|query)',
  'using ((?:the )?(?:imf|oecd|fred|eurostat|world bank)(?: [a-z]+)? data)',
  'using the (?:currency|exchange rate|finance|stock|market data) api',
  'use the (?:available )?tool(?: available| provided)? to',
  `(tell|show|give|help|send|let) (?:my|a|the|our) ${PERSON}(?: know)?`,
  `(?:${any('create make generate build produce draw plot render')}) (?:me )?an? (?:${CHART}(?: (?:of|showing|for|with))?|(comparison))`,
  `(?:return (?:it )?)?(?:as|in|into|to|on) (?:an? |one |a single |the same )?${FILE}|using an? ${CHART}|(?:stacked |grouped )?(?:line|bar) (?:chart|graph)|visuali[sz]e`,
  '(?:with )?(?:us )?recession (?:shaded|shading|bar|band)|(?:and )?shad(?:e|ing) (?:the )?(?:us )?recession',
  inTurn(
    '(?:and )?(?:please )?',
    '(?:cite|include|including|with|note|mention|name|add) (?:your|the|a|its|their) ',
    '(?:data )?(?:source|link|citation|unit)(?: and (?:the )?(?:link|date|unit))?',
  ),
  '(?:many )?thank(?: you)?(?: (?:very|so) much| a lot| a million)?(?: in advance)?(?: for (?:your|the|any) help)?',
  inTurn(
    '(?:(?:rounded|round(?: it| your answer)?|keep|to|with) ){0,2}',
    `(?:(?:zero|one|two|three|four|[0-4]) (?:decimal(?: place)?|d p|dp)|(?:the )?nearest (?:whole )?${ROUNDED_TO})`,
  ),
  '(?:newest|oldest|latest|most recent)(?: year| date)? first$',
  '(?:and )?(?:say|tell me) where (?:it|the data) (?:come|is) from',
  'real quick|when(?:ever)? you (?:can|get a chance|have time)$',
  'include the sign|(?:in )?yyyy mm dd(?: format)?|latest vintage',
  `(?:use|using|rely on) the ${STATEMENT}`,
  `(?:according to|as reported in|on) (?:the|its|their) (?:latest )?(?:${STATEMENT}|financial statement)`,
  // After a year, the sort of report says nothing more.
  '(\\d{4}) (?:according to|as reported in|in|from) (?:the|its|their) (?:annual|earning) report',
  '(?:over|through) the year$',
];

const SORT_OF_QUESTION = any(`
  quick simple random short another last follow_up fact sanity stat econ economic macro finance history
`);

/** Clauses that are talk from end to end. */
const CLAUSES = [
  `(?:as|speaking as) an? (?:[a-z]+ ){0,2}${SOMEONE}`,
  'on behalf of(?: [a-z]+){1,6}',
  'dear(?: [a-z]+){1,3}',
  '(?:the )?claim',
  `${any('test eval demo item step todo scenario sample use_case')}(?: case| question| query)?(?: \\d{1,3})?`,
  any('country indicator year date period metric sery series variable place region'),
  any(`
    by_the_way btw out_of_curiosity just_curious fyi excuse_me sorry also next finally well say um q question wow
    for_real in_sum in_short at_a_high_level all_in_all for_the_record as_always good_day first_of_all first_off
  `),
  inTurn(
    '(?:ahead of|before|in preparation for|while (?:writing|preparing)) ',
    `(?:a|an|my|our|their|the) (?:[a-z]+ ){0,3}${WORK}`,
  ),
  `(?:in order )?to (?!compare)[a-z]+ (?:a|an|my|our|their|the ${PERSON})(?: [a-z]+){1,5}`,
  `(?:(?:a|one) )?(?:${SORT_OF_QUESTION} )+(?:question|check|one|${WORK})`,
];

/** Talk that is known by the clause beside it. A comma is the end of a clause. */
const TAGS = [
  '^((?:now )?take (?:\\S+ ){1,5})and (?:then )?(?:compute|calculate|show|give|find|plot)(?: me)? (?:the|its)',
  `^(?:first|cool|bottom line|please|calculate|compute|query|${GREETING}(?: ${any('all team everyone guy folk again')})?) (?:$|, ([a-z]+))`,
  '^computer , (what|how|when|which|tell|give|show)',
  '(?:^|, )(?:category|difficulty) , [a-z]+ $',
  ', (?:right|correct|true or false|true|yes or no|no|isn t it|wasn t it|didn t it) $',
  '(?:^|, )(?:please )?export (.* (?:to|as|into) (?:an? )?(?:table|csv|excel|spreadsheet|json))',
];

/** At the start of a clause, these can only be verbs. */
const ORDERS = any(`
  load(?!_factor) send output(?!_(?:gap|per)) extract derive collect gather assemble compile prepare generate deliver grab specify indicate reveal
  illustrate summarise inspect investigate monitor trace highlight enumerate sketch map_out lay_out spell_out read_off
  walk_me_through update_me_on
`);

/** Phrases that can be struck out at the start of a clause. */
const OPENERS = [
  '[a-z]+ly speaking',
  // Some rules need the question's first word.
  `(?:${GREETING} )+(?:(?:can|could) you (?:please )?tell me )?(${ASKS})`,
  '(?:can|could) you (?:please )?tell me (how|which|when)',
  'may i (?:ask|have|request|know)|quick question|guess the number|e g|might you',
  'per (the|eurostat|fred|oecd|imf|bis|world bank)',
  '(?:answer|respond|reply) (in (?:usd |us )?(?:thousand|[mb]illion|trillion|percent))',
  'based on ((?:[a-z]+ ){0,4}data)',
  'using ((?:[a-z]+ ){0,4}(?:data|dataset|database|figure|statistic|sery|series))',
  `(?:please )?(?:${ORDERS}|use (?!of)([a-z]+))`,
  '(?:solve|complete|answer) the (?:following|sentence)',
  '(?:determine|check|say) (?:whether|if) (?:this|the following) (?:statement|claim) is (?:correct|true|accurate)',
  `(?:hey|hi|ok|okay|hello) ${any('google siri alexa assistant chatgpt gpt claude bot computer there')}`,
  inTurn(
    '(?:siri|alexa|assistant|chatgpt|claude|(?:problem|question|exercise|task|q) \\d{1,3})',
    '(?:$| (what|how|when|which|tell|give|show))',
  ),
  `(?:(?:can|could|would|will) you )?(?:please )?${any(`
    return share state supply output present name extract express estimate query derive produce measure evaluate assess
    search access load read take export import save create research review build outline follow note
  `)} ((?:me |us )?(?:the|how|what|whether))`,
  inTurn(
    '(?:please|kindly|(?:can|could|would) you(?: please)?) ',
    any('return share state supply present express estimate query send'),
  ),
  'before we (?:proceed|continue|start|begin|go on|move on)',
  'good (?:morning|afternoon|evening)',
  '(?:is|was) it (?:true|correct|right) that|true or false|fact check',
  'do you (?:happen to )?know|(?:doe )?any(?:one|body) know',
  inTurn(
    '(?:(?:can|could|would) you )?(?:please )?(?:verify|confirm|check|tell me) ',
    '(?:(?:the|this) (?:claim|statement)(?: that)?|that|whether|if)',
  ),
];

/** Talk, by where it may stand. */
export const TALK = {
  remarks: REMARKS.map((remark) => new RegExp(`^(?:${remark}) $`)),
  phrases: PHRASES.map((phrase) => new RegExp(`\\b(?:${phrase})(?: |$)`, 'dg')),
  openers: [...CLAUSES.map((clause) => `(?:${clause})$`), ...OPENERS.map((opener) => `(?:${opener})(?: |$)`)].map(
    (opener) => new RegExp(`^${opener}`, 'dg'),
  ),
  tags: TAGS.map((tag) => new RegExp(`(?:${tag})(?: |$)`, 'dg')),
};

/** The asker, or the one for whom they ask. */
export const OF_THE_ASKER = /(?:^| )(?:i|im|my|our|we|user|client) /;
export const OF_THE_TASK = new RegExp(`\\b${TASK}(?: |$)`);

/** Signs that a sentence is talk, or that it is not. */
export const TALKING = {
  asker: new RegExp(`^${ASKER} `),
  asks: new RegExp(`^${ASKS} `),
  request: new RegExp(`^(?:${ASKER} (?:\\S+ )*?${WANTS}|${ANYONE}) `, 'dg'),
  report: new RegExp(`^${CLAIMANT} (?:\\S+ ){0,9}?${REPORTS} `, 'g'),
  restricts: new RegExp(`\\b${RESTRICTS} `),
  /** These restrict nothing in an instruction. */
  ordering: /\b(?:only|use|using|include|including|without) /g,
  only: /(?:^| )only (?!the |an? |number|answer|with |in |,|$)/,
  money: /[$€£¥]|\b\d\d\d?k\b.* \d\d\d?k\b|(?:\d|hundred|thousand|illion) (?:dollar|buck)/,
  /** "I'm looking at a 15 year" and "I have a 620 credit score" bear on the answer. */
  deal: /\b(?:an? (?:\d+|fifteen|five|seven|ten) (?!\S* ?(?:old|minute|page|word|slide) )|\d+ percent|jumbo|fha|arm|adjustable)/,
  object: /\b(?:for|among|of|by|about|using|use|with|on) (?:the |an? )?(\S+)/g,
  scale: /\b(?:in|as an?) (?:percent|percentage|thousand|[mb]illion|trillion) /g,
  /** These lean on a sentence before. */
  pronoun: /\b(?:their|them|theirs|those) /g,
  forThem: / (?:for|among|of) (?:them|those|these|that group) /,
  onBehalf: / (?:get|find|pull|check) (?:it|that) for /,
  /** It joins a request to one that went before. */
  connective: /^(?:and|also|but) /g,
  /** A whole question starts so, and says its own figure. A phrase before it may still bear on that. */
  interrogative: /^(?:(?:tell|show) me )?(?:what|how|which|when|who|did|was|were|is|are|has|have) /,
  phrase: /\bhow |^(?:on|in|at|by|from|for|as|over|with|after|before|since) |\d/,
  /** A question about the present, and a verb that tells of the past. */
  ofPresent: /^(?:(?:and|so|but) )?(?:what|where|how|is|are|has|have) /,
  pastVerb: /^(?:was|were|hit|cut|rose|fell|grew|sank|stood|went|lost|[a-z]{2,}[a-df-z]ed)$/,
  pointer: new RegExp(`\\b${THEN} `, 'g'),
};

/** The first two words of a sentence that starts with no full stop. "Has asked" goes on with one, and "has it" opens one. */
export const OPENS = {
  question: new RegExp(
    either(
      `^${any('what how when which where can could please so was are were did do give show tell get find')} `,
      `^(?:is|has|would) ${any('you it that this the inflation us there')} `,
    ),
  ),
  talk: /^(?:i|im|my|our|we|thank|thx|it|its) /,
  detail: /^(?:by|in|for) /,
  reason: /^(?:as|since|because|cause|cuz|bc|so) (?:i|im|my|we|it|the) /,
  because: /^(?:because|cuz|bc) (?:i|im|my|we|it|the) /,
};
