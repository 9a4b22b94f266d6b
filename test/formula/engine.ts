// The engine alone, on made-up series.

import { check } from '../../src/formula/check.js';
import { evaluate } from '../../src/formula/evaluate.js';
import { expressionsOf } from '../../src/formula/expression.js';
import { figureOf, seriesOf } from '../../src/formula/own.js';
import { parseFormula } from '../../src/formula/parse.js';
import { requireNoSlips } from '../../src/formula/slips.js';
import { ALL_TIME } from '../../src/formula/value.js';
import { environmentOf } from '../../src/plan/environment.js';
import { reachesOf } from '../../src/plan/windows.js';
import { periodOf } from '../../src/series/calendar.js';
import { dateOf, grainOf, periodNumber } from '../../src/series/days.js';
import { parseUnit } from '../../src/series/parse-unit.js';
import { datesOf, daysOf, rowsFrom, within } from '../../src/series/rows.js';
import { labelOf } from '../../src/series/unit.js';
import { rowsOf } from '../support/made-up.js';

const TODAY = '2025-01-15';

/** A rise with a wobble, so that no two ways of summarising agree by chance. */
const wobbling = (level, step) => (at) => level + step * at + (level / 20) * Math.sin(level + at * at);

function madeUp(step, units, value, type = {}, first = '2008-01-01') {
  const frequency = step.toLowerCase();
  const rows = rowsOf(step, first, '2024-12-31', value).filter(([, one]) => one !== null);
  const [dates, values] = [rows.map(([day]) => periodOf(day, frequency)), rows.map(([, one]) => one)];
  return { dates, values, type: { frequency, unit: parseUnit(units), aggregate: 'average', ...type } };
}

const PRICE = { aggregate: 'end', traded: true };
const DOLLARS = 'Billions of Dollars';

export const SERIES = {
  RATE: madeUp('Monthly', 'Percent', wobbling(5, 0.001)),
  HOLED: madeUp('Monthly', 'Percent', (at, day) => (day === '2020-06-01' ? null : wobbling(4, 0)(at))),
  CPIAUCSL: madeUp('Monthly', 'Index 1982-1984=100', wobbling(200, 0.5)),
  JOBS: madeUp('Monthly', 'Thousands of Persons', wobbling(1000, 2)),
  SALES: madeUp('Monthly', 'Millions of Dollars', wobbling(700, 3), { aggregate: 'sum' }),
  OUTPUT: madeUp('Quarterly', DOLLARS, wobbling(900, 9)),
  YIELD: madeUp('Daily', 'Percent', wobbling(3, 0), {}, '2017-01-02'),
  STOCK: madeUp('Daily', 'Dollars', wobbling(50, 0.05), PRICE, '2017-01-02'),
  LOANS: madeUp('Weekly', 'Percent', wobbling(6, 0), {}, '2017-01-05'),
};
SERIES.OUTPUT.type.unit = { ...SERIES.OUTPUT.type.unit, annualRate: true };

const SIZES = { USA: 100, JPN: 40, DEU: 30 };
const YEARS = [2018, 2019, 2020, 2021];
/** A yearly series for each of three places. Germany grows fastest, and lacks the last year. */
const PLACES = Object.entries(SIZES).map(([area, size], place) => {
  const years = area === 'DEU' ? YEARS.slice(0, -1) : YEARS;
  const type = { frequency: 'annual', unit: parseUnit('Dollars'), aggregate: 'average', several: true };
  return { area, dates: years.map(String), values: years.map((_, at) => size + at * (1 + place) * 3), type };
});

/** A series' values between two dates, both as prefixes. */
export const between = (id, from, to = from) =>
  SERIES[id].values.filter((_, at) => SERIES[id].dates[at] >= from && SERIES[id].dates[at] <= `${to}~`);

/** A series of one's own from a period on, in which a null is a missing value. Days skip no weekend. */
export function sampleOf(first, cells, { units = 'Dollars', ...type } = {}) {
  const frequency = grainOf(first);
  const rows = cells.flatMap((value, at) =>
    value === null ? [] : [[dateOf(periodNumber(first) + at, frequency), value]],
  );
  const [dates, values] = [rows.map(([date]) => date), rows.map(([, value]) => value)];
  return { dates, values, type: { frequency, unit: parseUnit(units), aggregate: 'average', ...type } };
}

/** The least that a source may send for a reach. */
function sparing(rows, { start, end, newest }) {
  return within(rows, { start: newest ? Math.min(end, daysOf(rows).end) - newest : start, end });
}

/** Each result's figures, and for a series its shown values by date. With `pushed`, a leaf has only what the plan asks for. */
export async function compute(text, { pushed = false, spend, given = {} } = {}) {
  const itemsOf = ({ words }) => (words === 'PLACES' ? PLACES : [given[words] ?? SERIES[words]]);
  const typeOf = (leaf) => ({ shape: 'series', window: ALL_TIME, id: leaf.words, ...itemsOf(leaf)[0].type });
  const results = expressionsOf(parseFormula(text));
  const around = { ...environmentOf(TODAY), ...(spend && { spend }) };
  const reaches = reachesOf(results, check(results, typeOf, around), around.today);
  async function load(leaf, { key }) {
    const type = typeOf(leaf);
    const items = itemsOf(leaf).map((one) => {
      const rows = rowsFrom(one, type.frequency);
      const calendar = one.calendar && rowsFrom(one.calendar, type.frequency);
      return { ...seriesOf(type, pushed ? sparing(rows, reaches.get(key)) : rows, one), calendar };
    });
    return { type, items, missing: [] };
  }
  const evaluation = await evaluate(results, load, around);
  for (const result of results) requireNoSlips(result, evaluation);
  return results.map(({ key }) => {
    const { items, missing } = evaluation.get(key).value;
    const figures = items.map((item) => figureOf(item, around.today));
    const rows = items[0]?.rows && within(items[0].rows, items[0].type.window);
    return {
      ...figures[0],
      units: figures[0] && labelOf(figures[0].type.unit),
      figures,
      missing,
      flaws: items[0]?.flaws,
      points: rows && Object.fromEntries(datesOf(rows).map((date, at) => [date, rows.values[at]])),
    };
  });
}

export const resultOf = async (text, options) => (await compute(text, options))[0];
