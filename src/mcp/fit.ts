import { type AnyResult, hasValues } from '../render/describe.js';
import type { Note, SeriesDescription } from '../result/result.js';
import { firstDay } from '../series/calendar.js';

/** Claude Code is reported to cut a result at about 25,000 tokens. */
export const MOST_TOKENS = 24_000;

/** Tokenisers take up to three digits at a time, and the estimate errs high on words and marks. */
const TOKEN = /\d{1,3}| ?[a-z]{1,5}|["',:[\]{}]{1,3}|[^ ]/gi;

export const tokensOf = (result: AnyResult): number => JSON.stringify(result).match(TOKEN)?.length ?? 0;

const fits = (result: AnyResult): boolean =>
  JSON.stringify(result).length <= MOST_TOKENS || tokensOf(result) <= MOST_TOKENS;

function newestOf(series: SeriesDescription, count: number): SeriesDescription {
  if (!hasValues(series) || series.dates.length <= count) return series;
  const { dividends, splits, ...rest } = series;
  const start = firstDay(series.dates.at(-count) as string);
  const columns = Object.entries(rest).map(([name, field]) => [
    name,
    Array.isArray(field) ? field.slice(-count) : field,
  ]);
  const events = Object.entries({ dividends, splits }).flatMap(([name, all]) =>
    all ? [[name, all.filter(({ date }) => date >= start)]] : [],
  );
  return Object.fromEntries([...columns, ...events]);
}

const cutNote = (text: string): Note => ({
  code: 'truncated',
  text: `${text} A longer reply would be cut by some hosts.`,
});

/** A way to shorten a result: how much there is, and the result with only `count` of that. */
interface Cut {
  size(result: AnyResult): number;
  keep(result: AnyResult, count: number): AnyResult;
}

const values: Cut = {
  size: ({ series = [] }) => Math.max(0, ...series.filter(hasValues).map(({ dates }) => dates.length)),
  keep: ({ series = [], notes = [], ...rest }, count) => ({
    ...rest,
    series: series.map((one) => newestOf(one, count)),
    notes: [
      // A count that was given earlier is no longer true.
      ...notes.filter(({ text }) => !text.startsWith('Only the newest ')),
      cutNote(
        `Only the newest ${count} values of a series are listed. For earlier ones, set \`end\` or lower \`frequency\`.`,
      ),
    ],
  }),
};

const items = (field: 'series' | 'figures' | 'releases'): Cut => ({
  size: (result) => result[field]?.length ?? 0,
  keep: (result, count) => ({
    ...result,
    [field]: result[field]?.slice(0, count),
    notes: [
      ...(result.notes ?? []),
      cutNote(`Only the first ${count} of ${result[field]?.length} ${field} are listed.`),
    ],
  }),
});

/** The figures are the answer, so they go last. */
const CUTS = [values, items('series'), items('releases'), items('figures')];

/** As much as fits, and at least one. */
function shortened(result: AnyResult, cut: Cut): AnyResult {
  let [most, tooMany] = [1, cut.size(result)];
  if (tooMany <= 1 || fits(result)) return result;
  while (tooMany - most > 1) {
    const count = Math.floor((most + tooMany) / 2);
    if (fits(cut.keep(result, count))) most = count;
    else tooMany = count;
  }
  return cut.keep(result, most);
}

/** A result that a host will show its model whole, and that says what was left out for that. */
export const fitted = (result: AnyResult): AnyResult => (fits(result) ? result : CUTS.reduce(shortened, result));
