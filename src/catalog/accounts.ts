// What can be had of a company's accounts. `sources/sec/tags.ts` says which tags make each item.
import { COUNT, money, per, remade, UNKNOWN, type Unit } from '../series/unit.js';
import type { Concept } from './entry.js';
import { areaSet, type Filed, NOWHERE } from './offering.js';

interface AccountNaming {
  /** As a sentence says it. It is also a name, and part of the series' id. */
  title: string;
  /** Phrases parted by `;`. In one, `a|b` is either word, and `a?` may be left out. */
  names?: string;
  /** Words that may stand anywhere beside it: "how much did it spend on". */
  also?: string;
  /** Names that leave a choice, which `assumption` states. */
  assumes?: string;
  assumption?: string;
  /** Names that mean it only in a translation: 收入 is a person's income and a company's revenue. */
  translated?: string;
  /** Names that mean it only beside a fiscal period. Otherwise a share's own history has them. */
  inFiscalYears?: string;
  /** Words that give its names another sense. */
  unless?: RegExp;
}

export interface AccountItem extends AccountNaming {
  /** A flow is a period's total, a balance stands at its end, and an average is over it. */
  kind: 'flow' | 'balance' | 'average';
  /** By default, money. */
  measure?: 'per share' | 'shares';
  /** For a company that does not report it: a formula that comes near. */
  instead?: string;
}

export interface AccountFormula extends AccountNaming {
  /** Over items' titles, in quotes. */
  formula: string;
  definition: string;
}

export type Measure = AccountItem | AccountFormula;

/** Words that say nothing beside any item. */
export const BESIDE_ANY_ITEM = `total global worldwide consolidated gaap reported report generate generated make made earn earned post posted
  booked money amount figure company sec filing filed 10k 10q`;

const SPENT = 'spend spent spending pay paid expense expenditure cost';

export const ACCOUNT_ITEMS = [
  {
    title: 'revenue',
    kind: 'flow',
    names: 'net|operating? revenue; sales; top line; topline',
    translated: 'income',
    also: 'bring brought take took in',
  },
  { title: 'net sales', kind: 'flow' },
  { title: 'cost of revenue', kind: 'flow', names: 'cost of sales; cost of goods sold?; cogs' },
  { title: 'gross profit', kind: 'flow', names: 'gross income', instead: '"revenue" - "cost of revenue"' },
  {
    title: 'operating income',
    kind: 'flow',
    names: 'operating profit|earnings|loss; income|profit|loss from operations; operating income loss',
  },
  {
    title: 'pre-tax income',
    kind: 'flow',
    names: 'pretax income|profit|earnings; pre tax profit|earnings; income|profit|earnings before income? tax',
  },
  { title: 'income tax', kind: 'flow', names: 'income? tax expense|provision; provision for income taxes' },
  {
    title: 'net income',
    kind: 'flow',
    names: `net profit|earnings|loss; net? income|profit|earnings or? loss; bottom line; profit|income after tax; after tax profit|income;
      net? income|profit|loss attributable to its|the? shareholders|stockholders|owners|parent`,
    assumes: 'profit; profitable; earnings; earn',
    inFiscalYears: 'lose; lost; loss',
    assumption: 'Profit is taken as net income. Gross profit and operating income can be had too.',
  },
  {
    title: 'diluted EPS',
    kind: 'flow',
    measure: 'per share',
    names: `diluted net? earnings|income|loss|profit per common? share; eps diluted; earnings per share diluted;
      net? earnings|income|loss per diluted share; diluted earnings per share eps`,
    assumes: 'eps; net? earnings|income|loss|profit|earn per common? share; earnings per share eps',
    assumption: 'Earnings per share are diluted, and as filed: not an adjusted figure. Basic EPS can be had too.',
  },
  {
    title: 'basic EPS',
    kind: 'flow',
    measure: 'per share',
    names: 'basic net? earnings|income|loss|profit per common? share; eps basic; earnings per share basic',
  },
  {
    title: 'R&D spending',
    kind: 'flow',
    names: 'r&d; r and|& d; research and|&? development',
    also: `${SPENT} invest invested investment`,
  },
  {
    title: 'SG&A expenses',
    kind: 'flow',
    names: 'sg&a; sga; selling general and|&? administrative',
    also: SPENT,
  },
  {
    title: 'operating cash flow',
    kind: 'flow',
    names: `operating cashflow; ocf; net? cash|cashflow flow? provided|generated? from|by operations;
      net? cash|cashflow flow? provided|generated? from|by operating activities; from operations; from operating activities`,
    also: 'cash',
  },
  {
    title: 'capital spending',
    kind: 'flow',
    names: 'capex; capital expenditure|investment; purchases of property plant? and|& equipment',
    also: SPENT,
  },
  {
    title: 'buybacks',
    kind: 'flow',
    names:
      'share|stock? buyback|repurchase; share|stock? buy back; repurchases of common? stock; buying back its? own? stock|shares',
    also: SPENT,
  },
  {
    title: 'dividends paid',
    kind: 'flow',
    names: 'cash dividends paid; dividend payments; total dividends; pay|paid|spend|spent out? in|on dividends',
    // One payment is a share's.
    unless:
      /\bdividend payment\b|\bdoes .* pay (?:out )?in dividends\W*$|\b(?:last|latest|recent) (?:\w+ )?dividend payments/i,
    also: SPENT,
  },
  {
    title: 'dividends declared per share',
    kind: 'flow',
    measure: 'per share',
    names: 'dividends per share declared; declared dividends per share',
    inFiscalYears: 'dividends; dividends per share',
  },
  { title: 'total assets', kind: 'balance', names: 'assets', also: 'hold held' },
  {
    title: 'total liabilities',
    kind: 'balance',
    names: 'liabilities',
    instead: `"total assets" - "shareholders' equity"`,
  },
  { title: 'current assets', kind: 'balance' },
  { title: 'current liabilities', kind: 'balance' },
  {
    title: "shareholders' equity",
    kind: 'balance',
    names:
      'shareholder|stockholder|owner|book|total? equity; common stock equity; book value; book value of equity; net assets',
  },
  {
    title: 'cash and equivalents',
    kind: 'balance',
    names: 'cash and|&? cash? equivalents',
    assumes: 'cash; cash balance|position|holdings; cash on hand',
    assumption: 'Cash is cash and equivalents, without marketable securities.',
    also: 'hold held',
  },
  { title: 'inventory', kind: 'balance', also: 'hold held balance' },
  { title: 'goodwill', kind: 'balance', also: 'carry' },
  {
    title: 'net property and equipment',
    kind: 'balance',
    names: 'net? property plant and equipment net?; net? ppe; net? pp&e',
  },
  { title: 'stock-based compensation', kind: 'flow', names: 'stock|share based compensation|pay expense?; sbc' },
  { title: 'interest expense', kind: 'flow' },
  { title: 'depreciation and amortization', kind: 'flow', names: 'd&a; depreciation and amortisation' },
  { title: 'depreciation', kind: 'flow', also: 'expense' },
  {
    title: 'total debt',
    kind: 'balance',
    names: 'debt; borrowings; debt on its? balance sheet',
    also: 'outstanding owe carry',
  },
  { title: 'long-term debt', kind: 'balance', names: 'longterm debt; long term borrowings', also: 'outstanding' },
  {
    title: 'shares outstanding',
    kind: 'balance',
    measure: 'shares',
    names: 'number? of? common? shares outstanding; number? of? outstanding shares; share count; number of shares',
    also: 'many',
  },
  {
    title: 'average diluted shares',
    kind: 'average',
    measure: 'shares',
    names:
      'weighted? average? diluted shares outstanding?; diluted weighted average shares outstanding?; diluted share count',
  },
] as const satisfies AccountItem[];

export type ItemTitle = (typeof ACCOUNT_ITEMS)[number]['title'];

const shareOf = (title: string, part: ItemTitle, whole: ItemTitle, own: Partial<AccountFormula>): AccountFormula => ({
  title,
  formula: `100 * "${part}" / "${whole}"`,
  definition: `The ${title} is ${part} as a percentage of ${whole}.`,
  also: 'percentage percent',
  ...own,
});

export const ACCOUNT_FORMULAS: AccountFormula[] = [
  shareOf('gross margin', 'gross profit', 'revenue', { names: 'gross profit margin' }),
  shareOf('operating margin', 'operating income', 'revenue', { names: 'operating profit|income margin' }),
  shareOf('net margin', 'net income', 'revenue', { names: 'net? profit|income margin; return on sales|revenue' }),
  shareOf('effective tax rate', 'income tax', 'pre-tax income', {
    names: 'effective? income? tax rate',
    // These taxes are tickers too.
    unless: /\b(?:AMT|FICA|SALT|VAT|progressive)\b/,
  }),
  shareOf('payout ratio', 'dividends paid', 'net income', { names: 'dividend payout ratio' }),
  shareOf('R&D intensity', 'R&D spending', 'revenue', {
    names: 'r&d spend|spending|expense? as a? percent|percentage|share of revenue|sales; r&d to revenue ratio',
  }),
  shareOf('return on equity', 'net income', "shareholders' equity", {
    names: 'roe; return on total|common? shareholder|stockholder|owner|book? equity',
    definition: "Return on equity is net income as a percentage of shareholders' equity at the period's end.",
  }),
  shareOf('return on assets', 'net income', 'total assets', {
    names: 'roa; return on total assets',
    definition: "Return on assets is net income as a percentage of total assets at the period's end.",
  }),
  {
    title: 'free cash flow',
    names: 'fcf; free cashflow',
    formula: '"operating cash flow" - "capital spending"',
    definition: 'Free cash flow is operating cash flow less capital spending.',
  },
  {
    title: 'free cash flow margin',
    names: 'fcf margin',
    formula: '100 * ("operating cash flow" - "capital spending") / "revenue"',
    definition: 'The free cash flow margin is operating cash flow less capital spending, as a percentage of revenue.',
  },
  {
    title: 'working capital',
    names: 'net working capital',
    formula: '"current assets" - "current liabilities"',
    definition: 'Working capital is current assets less current liabilities.',
  },
  {
    title: 'current ratio',
    formula: '"current assets" / "current liabilities"',
    definition: 'The current ratio is current assets over current liabilities.',
  },
  {
    title: 'debt-to-equity ratio',
    names: 'debt to? equity ratio?',
    formula: `"total debt" / "shareholders' equity"`,
    definition: "The debt-to-equity ratio is total debt, without leases, over shareholders' equity.",
  },
  {
    title: 'debt-to-assets ratio',
    names: 'total? debt to total? assets ratio?',
    formula: '"total debt" / "total assets"',
    definition: 'The debt-to-assets ratio is total debt, without leases, over total assets.',
  },
  {
    title: 'book value per share',
    names: 'bvps',
    formula: `"shareholders' equity" / "shares outstanding"`,
    definition: "Book value per share is shareholders' equity, with any preferred stock, over the shares outstanding.",
  },
];

/** Better known as public bodies, taxes or measures than as tickers. With a `$` they are tickers. */
export const NOT_COMPANIES = new Set(
  'AI ARPU ARR BOE CAGR CIA CMS CRE DPS GST IRS LTM MTA NHS NYC RBA ROI ROIC TTM TVA VAT'.split(' '),
);

export const itemTitled = (title: string): AccountItem | undefined =>
  ACCOUNT_ITEMS.find((item) => item.title === title);

/** The name of the step that holds one company's formula. */
export const stepOf = (ticker: string, title: string): string =>
  `${ticker} ${title}`.toLowerCase().replace(/\W+/g, '_');

export const titleOf = (company: string, title: string): string =>
  `${company}${company.endsWith("'s") ? '' : company.endsWith('s') ? "'" : "'s"} ${title}`;

/** Without a currency, only the filings can say which it is. */
export function accountUnit({ measure }: AccountItem, currency: string | undefined): Unit {
  if (measure === 'shares') return remade(COUNT, { measure }, { name: measure });
  if (!currency) return { ...UNKNOWN, kind: measure ? 'price' : 'money' };
  return measure ? per(money(currency), 'share') : money(currency);
}

export const ACCOUNTS_SOURCE = 'sec';

const AGGREGATES = { flow: 'sum', balance: 'end', average: 'average' } as const;

/** One item of one company. `currency` is what its accounts are expected in. */
export function accountConcept(filed: Filed, frequency: 'annual' | 'quarterly', currency?: string): Concept {
  const item = itemTitled(filed.item) as AccountItem;
  const id = `${filed.ticker} ${item.title}`;
  const title = titleOf(filed.company ?? filed.ticker, item.title);
  return {
    id,
    entry: { id, title, names: item.names, unit: accountUnit(item, currency) },
    offerings: [
      {
        source: ACCOUNTS_SOURCE,
        id,
        frequency,
        areas: areaSet(NOWHERE),
        aggregate: AGGREGATES[item.kind],
        vintages: true,
        filed,
      },
    ],
  };
}
