import fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { chartOf } from '../src/render/chart/chart.js';
import { inFont } from '../src/render/chart/font.js';
import { checkChartOptions, renderChart } from '../src/render/chart/index.js';
import { scaleOf } from '../src/render/chart/scale.js';
import { timeOf } from '../src/render/chart/time.js';
import { namesOf } from '../src/render/names.js';
import { readZoom } from '../src/render/page/address.js';
import { answer, counted, madeUp, RESULTS } from './support/results.js';

const yearly = (name, values, more) => madeUp(name, '2020', 'annual', values, more);
const chart = (series, more, options) => chartOf(answer('An answer.', series, more), options);
const linesOf = ({ panels }) => panels.flatMap(({ lines }) => lines);
const valuesOf = (dots) => dots.map(([, value]) => value);
const svgOf = async (result, options) => String(await renderChart('svg', result, options));

test.each([
  ['Percent', 'percent change from a year earlier', 1],
  ['Millions of Dollars', 'Billions of U.S. Dollars', 1],
  ['Percent', 'dollars', 2],
  ['Percent', 'percentage points', 2],
  ['Billions of Dollars', 'Billions of Chained 2017 Dollars', 2],
  ['Index 2017=100', 'Index 1982-1984=100', 2],
  ['USD per share', 'EUR per share', 2],
  ['unknown', 'unknown', 2],
])('%s and %s take %i panels', (one, other, count) => {
  const { panels } = chart([yearly('A', [1, 2], { units: one }), yearly('B', [1, 2], { units: other })]);
  expect(panels).toHaveLength(count);
});

test('millions are drawn as billions beside billions', () => {
  const [millions, billions] = ['Millions', 'Billions'].map((size) => ({ units: `${size} of Dollars` }));
  const [{ heading, lines }] = chart([yearly('A', [1500, 2000], millions), yearly('B', [1, 2], billions)]).panels;
  expect([heading, valuesOf(lines[0].actual)]).toEqual(['Billions of Dollars', [1.5, 2]]);
});

test('a gap is left as a gap, and a projection joins the last actual value', () => {
  const [{ actual, projected }] = linesOf(chart([yearly('A', [1, 2, null, 3, 4], { forecast_from: '2024' })]));
  expect([actual, projected].map(valuesOf)).toEqual([
    [1, 2, null, 3],
    [3, 4],
  ]);
});

test('thinning keeps the ends, a spike, a gap and a marked date, and makes no gap of its own', () => {
  const values = counted(20_000, (at) => (at > 9000 && at < 9100 ? null : Math.sin(at))).with(777, 50);
  const series = madeUp('A', '1960-01-01', 'daily', values);
  const figures = [{ kind: 'first_time', id: 'A', units: 'Percent', value: 0, date: series.dates[4321] }];
  const [{ actual }] = linesOf(chart([series], { figures }));
  expect(actual.length).toBeLessThan(1510);
  expect(valuesOf(actual).filter((value) => value === null || value === 50)).toEqual([50, null]);
  expect(actual.map(([, , date]) => date)).toEqual(
    expect.arrayContaining([0, 4321, -1].map((at) => series.dates.at(at))),
  );
});

test('no two series have one name', () => {
  const twins = [{}, {}, { transform: 'yoy' }, { vintage: '2024-01-05' }, { area: 'JPN' }, { area: 'USA' }];
  const names = namesOf(twins.map((more) => yearly('CPI', [1], more)));
  expect(new Set(names).size).toBe(twins.length);
  expect(namesOf(RESULTS.twins.series)).toEqual(['CPI', 'CPI inflation']);
  expect(namesOf([yearly('M2', [1], { transform: 'yoy' }), yearly('Gold', [1])])).toEqual([
    'M2, % on the year',
    'Gold',
  ]);
});

test.each([
  ['U.S. Treasury yields rose 0.5 points. More follows.', 'U.S. Treasury yields rose 0.5 points'],
  ['Widgetco Inc. Class A closed at $3.50.', 'Widgetco Inc. Class A closed at $3.50'],
  [`${'A long list; '.repeat(30)}and more.`, 'Widgets, Japan, 2020 to 2021'],
])('the title of "%s"', (message, title) => {
  expect(chartOf(answer(message, [yearly('Widgets', [1, 2], { area: 'JPN' })])).title).toBe(title);
});

test.each([
  [{ kind: 'max', value: 8, date: '2021' }, ['High 8 (2021)']],
  [{ kind: 'mean', value: 5, start: '2020', end: '2022' }, ['Mean 5']],
  [{ kind: 'change', value: 3, start: '2020', end: '2022' }, ['2 (2020)', '5 (2022)']],
  [{ kind: 'drawdown', value: -37.5, start: '2021', end: '2022' }, ['8 (2021)', '5 (2022)']],
  [{ kind: 'change', value: 1, start: '2020', end: '2022' }, ['band']],
  [{ kind: 'volatility', value: 1, start: '2020', end: '2022' }, []],
  [{ kind: 'max', value: 8, date: '2021', id: 'B' }, []],
])('%j is marked as %j', (figure, marks) => {
  const [line] = linesOf(chart([yearly('A', [2, 8, 5])], { figures: [{ id: 'A', units: 'Percent', ...figure }] }));
  expect(line.marks.map(({ label, shape }) => label ?? shape)).toEqual(marks);
});

test("a year's figure is a level over its months, and a change between years is two", () => {
  const series = [
    madeUp(
      'A',
      '2019-01',
      'monthly',
      counted(24, (at) => at),
    ),
  ];
  const labelsOf = (figure) =>
    linesOf(chart(series, { figures: [{ id: 'A', units: 'Percent', ...figure }] }))[0].marks.map(
      ({ label, shape }) => label ?? shape,
    );
  const year = { kind: 'value', date: '2019', start: '2019-01', end: '2019-12' };
  expect([labelsOf({ ...year, value: 5.5 }), labelsOf({ ...year, value: 66 })]).toEqual([['2019: 5.5'], ['band']]);
  expect(labelsOf({ kind: 'change', value: 12, start: '2019-01', end: '2020-12' })).toEqual([
    '2019: 5.5',
    '2020: 17.5',
  ]);
});

test('recessions are shaded only on request, within the span', () => {
  const series = [madeUp('A', '2008', 'annual', [1, 2, 3, 4])];
  expect(chart(series).recessions).toEqual([]);
  expect(chart(series, {}, { recessions: true }).recessions).toEqual([[timeOf('2008'), timeOf('2009-06')]]);
});

test('a scale holds its values in a few round steps', () => {
  const value = fc.integer({ min: -1e9, max: 1e9 });
  const holds = (values, power) => {
    const scaled = values.map((one) => one * 10 ** power);
    const { ticks } = scaleOf(linesOf(chart([yearly('A', scaled)])), 5);
    const slack = (ticks[1] - ticks[0]) * 1e-6;
    return scaled.every((one) => one >= ticks[0] - slack && one <= ticks.at(-1) + slack) && ticks.length < 11;
  };
  fc.assert(fc.property(fc.array(value, { minLength: 2 }), fc.integer({ min: -12, max: 6 }), holds), { seed: 1 });
});

test('a picture has its answer, units, caveats and sources, but no advice on asking', async () => {
  const svg = await svgOf(RESULTS.peak);
  const wanted = ['in April 2020<', 'Percent<', 'The headline rate.<', 'FRED, retrieved 2025-06-16', 'series/UNEMPLOY'];
  for (const text of wanted) expect(svg).toContain(text);
  expect(svg).not.toMatch(/lower later|U-6/);
});

test('any title gives well-formed XML', async () => {
  const svg = await svgOf(RESULTS.peak, { title: 'R&D <b> {a|b} \0\x1b\ufffe\uffff\ud800 通胀' });
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg).toMatch(/R&amp;D &lt;b&gt; \{a\|b\} +通胀/);
  expect((await renderChart('png', RESULTS.peak, { title: 'A\uffff\vB' })).toString('latin1', 1, 4)).toBe('PNG');
});

test("a PNG refuses a user's title that it cannot letter, and falls back from a source's", () => {
  expect(() => checkChartOptions('png', { title: '美国通胀' })).toThrow(/no "美国通胀".*SVG/);
  expect(() => checkChartOptions('png', { title: 'Česko ≥ Türkiye — “€”' })).not.toThrow();
  const notes = [{ code: 'gap', text: 'Škoda ≥ 比亚迪' }];
  const lettered = inFont(chartOf(answer('通胀是3%。', [yearly('Inflation', [1, 2])], { notes })));
  expect([lettered.title, ...lettered.notes]).toEqual(['Inflation', 'Skoda >= [?]']);
});

test('a chart of very many values is bounded, and says what it leaves out', async () => {
  const one = madeUp('A', '1990-01-01', 'daily', counted(5000, Math.sin));
  const svg = await svgOf(
    answer(
      'Many.',
      counted(200, (at) => ({ ...one, name: `Line ${at}` })),
    ),
  );
  expect(svg).toContain('Only 30 of 200 series are drawn.');
  expect(svg.length).toBeLessThan(400_000);
});

test('latest values of different dates are bars', () => {
  const series = [madeUp('A', '2025-03', 'monthly', [1, 2]), madeUp('B', '2025-06-12', 'daily', [3, 4])];
  expect(linesOf(chart(series)).map(({ actual }) => valuesOf(actual))).toEqual([[2], [4]]);
  expect(chart(series, { window: { start: '2025-03-01' } }).form).toBe('lines');
});

test('a ranked place is drawn however far down it is', () => {
  const series = counted(100, (at) => yearly(`P${at}`, [100 - at]));
  const lines = linesOf(chart(series, { figures: [{ kind: 'rank', id: 'P90', units: 'rank', value: 91 }] }));
  expect([lines.length, lines.at(-1).name, lines.at(-1).isSingledOut]).toEqual([60, 'P90', true]);
});

const PAIR = answer(
  'Both peaked.',
  [yearly('Apples', [1, 2, 3, 90], { id: 'A1' }), yearly('Pears', [2, 3, 4, 5], { id: 'P1', source: 'BLS' })],
  {
    figures: [
      { kind: 'max', id: 'A1', units: 'Percent', value: 90, date: '2023' },
      { kind: 'mean', id: 'P1', units: 'Percent', value: 3.5, start: '2020', end: '2023' },
    ],
    notes: [
      { code: 'provisional', text: 'A1, P1: 2023 is unfinished.' },
      { code: 'assumed', text: 'P1: Rebased in 2023.' },
      { code: 'stale_copy', text: 'Note: a stored copy.' },
    ],
  },
);
const captionsOf = ({ title, notes, citations }) => [title, ...notes, ...citations.map(({ links }) => links[0].id)];

test.each([
  [
    {},
    [
      'Both peaked',
      'Apples · Pears: 2023 is unfinished.',
      'Note: a stored copy.',
      'Pears: Rebased in 2023.',
      'A1',
      'P1',
    ],
  ],
  [{ hidden: ['Pears'] }, ['Apples, 2020 to 2023', 'Apples: 2023 is unfinished.', 'Note: a stored copy.', 'A1']],
  [
    { zoom: readZoom('2020..2021') },
    ['Apples · Pears, 2020 to 2021', 'Note: a stored copy.', 'Pears: Rebased in 2023.', 'A1', 'P1'],
  ],
])('with %j, the captions are of what is drawn', (options, captions) => {
  expect(captionsOf(chartOf(PAIR, options))).toEqual(captions);
});

test('a zoom drops the marks of other periods, and the axis fits what is left', () => {
  const lines = linesOf(chartOf(PAIR, { zoom: readZoom('2020..2022') }));
  expect([lines.flatMap(({ marks }) => marks), scaleOf(lines, 5).ticks.at(-1)]).toEqual([[], 4]);
});

test.each(['1990..1995', '2021..2021', '1990..2090'])('the zoom %s, with no line or all of it, is none', (text) => {
  expect(chartOf(PAIR, { zoom: readZoom(text) })).toEqual(chartOf(PAIR));
});

test('a picture with every line hidden is refused', async () => {
  await expect(svgOf(PAIR, { hidden: ['Apples', 'Pears'] })).rejects.toThrow('Every line is hidden');
});

test('an answer too long for a title is written under it', async () => {
  const message = `${'One rose by a lot; '.repeat(12)}and the last by 7.25%.`;
  expect(await svgOf({ ...PAIR, message })).toContain('7.25%');
});

test('a lone value is written, and has no bar', async () => {
  const svg = await svgOf(RESULTS.oneBar);
  expect([svg.includes('>-20,469<'), /<path[^>]*fill="#/.test(svg)]).toEqual([true, false]);
});
