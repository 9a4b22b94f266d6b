// A lone value makes no chart, so its series is fetched over a longer time.
import { parseFormula } from '../formula/parse.js';
import { printProgram } from '../formula/print.js';
import { between, call, type Formula, type Program, text } from '../formula/tree.js';
import type { CallControl } from '../net/types.js';
import type { Result, Series, SeriesDescription } from '../result/result.js';
import type { Frequency, Transform } from '../series/types.js';
import type { Runner } from './run.js';

type Answered = Result<SeriesDescription>;

const YEARS_AROUND: Record<Frequency, number> = { daily: 1, weekly: 2, monthly: 5, quarterly: 10, annual: 20 };
const FUNCTIONS: Partial<Record<Transform, string>> = {
  change: 'diff',
  pct_change: 'pct',
  yoy: 'yoy',
  annualized: 'annualized',
};
/** The answer is ready, and must not wait long for its background. */
const PATIENCE_MS = 3000;

const withValues = ({ series = [] }: Answered): Series[] => series.filter((one): one is Series => 'values' in one);

const uncut = (formula: Formula): Formula => (formula.type === 'cut' ? uncut(formula.of) : formula);

/** The steps, and as the last statement the series that the formula's one value was picked from. */
function pickedFrom(formula: string): Program {
  return parseFormula(formula).map((statement) => {
    const { name, formula: whole } = statement;
    return name ? statement : { formula: uncut(whole.type === 'call' ? (whole.operands[0] ?? whole) : whole) };
  });
}

/** For an answer that has no formula. */
function describedBy({ id, area, transform = 'level' }: Series): Program {
  const leaf = call('series', [text(id)], {
    places: area && area !== 'USA' ? { type: 'list', items: [text(area)] } : undefined,
  });
  const applied = FUNCTIONS[transform];
  return [{ formula: applied ? call(applied, [leaf]) : leaf }];
}

/** The result with more of its series, if it has one value and the longer series has that very value too. */
export async function withHistory(result: Answered, runner: Runner, { signal }: CallControl = {}): Promise<Answered> {
  const [lone, another] = withValues(result);
  if (!lone || another || lone.dates.length !== 1 || result.figures?.length !== 1) return result;
  const [date, value] = [lone.dates[0] as string, lone.values[0] as number];
  const [year, around] = [Number(date.slice(0, 4)), YEARS_AROUND[lone.frequency ?? 'daily']];
  const end = year + around < new Date().getUTCFullYear() ? String(year + around) : undefined;
  const program = (result.formula ? pickedFrom(result.formula) : describedBy(lone)).map((statement) =>
    statement.name ? statement : { formula: between(statement.formula, String(year - around), end) },
  );
  const impatient = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]);
  const longer = await runner
    .result('calculate', { formula: printProgram(program) }, { signal: impatient })
    .catch(() => undefined);
  const [series] = longer ? withValues(longer) : [];
  const again = series?.values[series.dates.indexOf(date)] ?? Number.NaN;
  const isSame =
    series?.source === lone.source &&
    series.vintage === lone.vintage &&
    Math.abs(again - value) <= Math.abs(value) * 1e-5;
  if (!series || !isSame || lone.open) return result;
  const { dates, values, stats, latest, forecast_from } = series;
  const whole = { ...lone, dates, values, stats, latest, forecast_from };
  return { ...result, series: result.series?.map((one) => (one === lone ? whole : one)) };
}
