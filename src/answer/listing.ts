// Series as a result lists them.
import { leavesOf } from '../formula/expression.js';
import { pointAt } from '../formula/own.js';
import type { Series, Type } from '../formula/value.js';
import { capitalised } from '../request/names.js';
import type { Series as Listed, Note, Point, SeriesDescription } from '../result/result.js';
import { tidy } from '../series/numbers.js';
import { datesOf, type Rows, slice, within } from '../series/rows.js';
import { extremeRow } from '../series/statistics.js';
import { labelOf, publishedLabel } from '../series/unit.js';
import { itemsBehind, type Served } from './caveats.js';
import type { Run } from './evaluated.js';
import type { LoadedSeries } from './load/loaded.js';
import { marketFields } from './market-fields.js';
import type { SeriesOutline } from './outline.js';
import { coreOf, type Named, nameOf, partAt } from './sentence/names.js';
import { compact } from './trim.js';

const [USUAL_CAP, HIGHEST_CAP] = [500, 5000];

/**
 * A series keeps its source's id while its units say all that was done to it. Anything else is `computed`.
 * `item` is the published series that it is made from.
 */
export function describe(
  run: Named,
  origin: number | undefined,
  type: Type,
  area: string | undefined,
  item: SeriesOutline | undefined,
): SeriesDescription {
  const { expression } = partAt(run, origin);
  const { unit, frequency, transform, currency } = type;
  const core = coreOf(expression);
  const isPlain =
    core.type === 'leaf' ||
    (transform !== undefined && core.type === 'call' && coreOf(core.operands[0] ?? core).type === 'leaf');
  if (!item || !type.id || !(isPlain || labelOf(unit) !== labelOf(item.unit))) {
    const words = nameOf(run, expression, { area });
    // Backticks set a formula apart in a sentence, and a title has none.
    const name = words.replaceAll('`', '');
    return {
      id: 'computed',
      source: 'computed',
      title: capitalised(words).replaceAll('`', ''),
      name,
      area: type.several ? area : undefined,
      frequency,
      currency: unit.currency && currency,
      units: labelOf(unit),
    };
  }
  const isNamed = isPlain && !leavesOf(core)[0]?.leaf.options.field;
  const name = isNamed ? item.description.name : nameOf(run, expression, { placeless: true, area });
  return {
    ...item.description,
    name,
    currency: item.description.currency && currency,
    frequency,
    units: publishedLabel(unit),
    transform: isPlain ? transform : undefined,
  };
}

/** A source, without its values. */
export const citationOf = ({ description, unit, fields }: LoadedSeries): SeriesDescription =>
  compact({ ...description, units: publishedLabel(unit), ...fields });

const tidyPoint = (rows: Rows, row: number): Point => ({
  ...pointAt(rows, row),
  value: tidy(rows.values.at(row) as number),
});

/** The newest `count` values, and a summary of them all. */
function listed(run: Run, { series, rows }: Served, count: number): Listed {
  const { type, origin, area } = series;
  const items = itemsBehind(run, series);
  const [item] = items;
  const description = describe(run, origin, type, area, item);
  const kept = slice(rows, Math.max(0, rows.periods.length - count));
  const dates = datesOf(kept);
  const actual = within(rows, { start: -Infinity, end: (type.projectedFrom ?? Infinity) - 1 });
  const [forecast_from] = items.flatMap(({ fields }) => fields.forecast_from ?? []).sort();
  const isOwn = item && description.id !== 'computed';
  const isPrice = isOwn && (description.transform || labelOf(type.unit) === labelOf(item.unit));
  return compact({
    ...description,
    dates,
    values: Array.from(kept.values, tidy),
    latest: actual.periods.length > 0 ? tidyPoint(actual, -1) : undefined,
    stats: {
      first: tidyPoint(rows, 0),
      min: tidyPoint(rows, extremeRow(rows.values, -1)),
      max: tidyPoint(rows, extremeRow(rows.values, 1)),
    },
    ...(isOwn ? item.fields : { forecast_from }),
    ...(isPrice && marketFields(item, dates, rows.frequency)),
  });
}

export interface Limit {
  /** Keep so many of each series' newest values. */
  last?: number;
  /** The reply is for a model, and must stay small. */
  capped?: boolean;
}

/** Keeps the newest values that `last` asks for and, where replies are capped, that fit. */
export function listingOf(run: Run, all: Served[], { last, capped }: Limit): { series: Listed[]; notes: Note[] } {
  const wanted = last ?? Number.POSITIVE_INFINITY;
  const lengths = all.map(({ rows }) => Math.min(wanted, rows.periods.length));
  const cap = Math.min(HIGHEST_CAP, Math.max(USUAL_CAP, (last ?? 0) * all.length));
  const fits = !capped || lengths.reduce((sum, length) => sum + length, 0) <= cap;
  const count = fits ? wanted : Math.max(1, Math.floor(cap / all.length));
  const text =
    `Only the newest ${count} of ${Math.max(...lengths)} values${all.length > 1 ? ' of each series' : ''} are listed; \`stats\` covers them all. ` +
    `For more, lower the frequency or shorten the period (${HIGHEST_CAP} values a reply at most, with \`last\`).`;
  return { series: all.map((served) => listed(run, served, count)), notes: fits ? [] : [{ code: 'truncated', text }] };
}

/** How many actual values stand before a long run of projections, when no period is given. */
const FEWEST_ACTUAL = 4;

/** A series' window, or with none its newest values. Nothing, if that is empty. */
export function servedOf(series: Series, count: number): Served[] {
  const { window, projectedFrom = Infinity } = series.type;
  const shown = within(series.rows, window);
  const projected = within(shown, { start: projectedFrom, end: Infinity }).periods.length;
  const isOpen = !Number.isFinite(window.start) && !Number.isFinite(window.end);
  const rows = isOpen
    ? slice(shown, Math.max(0, shown.periods.length - Math.max(count, projected && projected + FEWEST_ACTUAL)))
    : shown;
  return rows.periods.length > 0 ? [{ series, rows }] : [];
}
