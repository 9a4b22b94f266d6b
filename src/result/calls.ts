import type { Aggregate, Frequency, Operation, Transform } from '../series/types.js';

export const FIGURE_ARGUMENTS = [
  'mean',
  'median',
  'sum',
  'max',
  'min',
  'change',
  'percent_change',
  'cagr',
  'drawdown',
  'volatility',
] as const;
export type FigureArgument = (typeof FIGURE_ARGUMENTS)[number];

interface FigureArguments {
  /** What to compute over the period. The words may say it instead. */
  figure?: FigureArgument;
}

interface PeriodArguments {
  /** `2024`, `2024-Q3`, `2024-09` or `2024-09-30`; inclusive. */
  start?: string | number;
  /** As `start`; inclusive. */
  end?: string | number;
}

export interface SeriesArguments extends PeriodArguments, FigureArguments {
  /** Keep only the newest observations of the window. */
  last?: number;
  transform?: Transform;
  frequency?: Frequency;
}

export interface EconomicSeriesArguments extends SeriesArguments {
  /** Plain words, or a FRED id. */
  series: string;
  aggregate?: Aggregate;
  /** The series as it was published on this date. */
  as_of?: string | number;
}

export interface WorldEconomyArguments extends SeriesArguments {
  /** Plain words, or a World Bank indicator id. */
  indicator: string;
  countries?: string[];
}

export interface EconomicOutlookArguments extends PeriodArguments, FigureArguments {
  /** Plain words or OECD codes. Default: growth, inflation and unemployment. */
  measures?: string[];
  countries?: string[];
}

export interface PriceHistoryArguments extends SeriesArguments {
  /** Plain words, or a Yahoo-style symbol. */
  symbol: string;
  /** Adjust for dividends as well as splits. */
  adjusted?: boolean;
  /** Convert to this currency, date by date. */
  currency?: string;
  ohlc?: boolean;
}

export interface CompareSeriesArguments extends PeriodArguments {
  series: (string | DataCall)[];
  operation?: Operation;
  /** Every series as it was on this date. */
  as_of?: string | number;
  last?: number;
  frequency?: Frequency;
}

export interface FindSeriesArguments {
  query: string;
  /** Run exactly this tool's resolver. */
  tool?: DataToolName;
  /** List up to so many series that hold the words, in `matches`. */
  limit?: number;
}

export interface AskArguments {
  /** A whole question, in English or Chinese. */
  question: string;
  /** Answer from the data as it was published on this date. */
  as_of?: string | number;
}

export interface CalculateArguments extends PeriodArguments {
  /** Statements parted by `;`, such as `mean(UNRATE[2010:2019])`. `start` and `end` cut the series that have no cut. */
  formula: string;
  /** Every series as it was published on this date. */
  as_of?: string | number;
}

export const DATA_TOOLS = ['economic_series', 'world_economy', 'economic_outlook', 'price_history'] as const;
export type DataToolName = (typeof DATA_TOOLS)[number];

export interface ToolArguments {
  ask: AskArguments;
  calculate: CalculateArguments;
  economic_series: EconomicSeriesArguments;
  world_economy: WorldEconomyArguments;
  economic_outlook: EconomicOutlookArguments;
  price_history: PriceHistoryArguments;
  compare_series: CompareSeriesArguments;
  find_series: FindSeriesArguments;
}
export type ToolName = keyof ToolArguments;

/** A call to one tool, as found in a result's `next`. */
export type Call<Name extends ToolName = ToolName> = { [N in Name]: { tool: N; arguments: ToolArguments[N] } }[Name];
export type DataCall = Call<DataToolName>;
