import type { BarSeriesOption, LineSeriesOption } from 'echarts/charts';
import type { XAXisOption, YAXisOption } from 'echarts/types/dist/shared';
import type { Series } from '../../result/result.js';
import { firstDay, periodOf } from '../../series/calendar.js';
import { coarsest } from '../../series/periods.js';
import { isProjected } from '../describe.js';
import { type Dot, linesOf, nameOf } from './lines.js';

const LINE_HEIGHT = 270;
const SHARED_LINE_HEIGHT = 170;
const BAR_HEIGHT = 24;
const DAY_MS = 86_400_000;
const SHORTEST_TICK_DAYS = { daily: 1, weekly: 1, monthly: 31, quarterly: 92, annual: 366 };

export interface Theme {
  background: string;
  text: string;
  muted: string;
  rule: string;
  palette: string[];
}

/** One pair of axes, for series that have the same units. */
export interface Panel {
  heading: string;
  height: number;
  /** The names for its legend. */
  names: string[];
  xAxis: XAXisOption;
  yAxis: YAXisOption;
  series: (LineSeriesOption | BarSeriesOption)[];
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 5 });
const plain = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 7 });

/** Values that are already in millions are not shortened again: "7M millions" misleads. */
const writerFor =
  (units: string) =>
  (value: number): string =>
    (Math.abs(value) >= 1e6 && !/thousand|illion/i.test(units) ? compact : plain).format(value);

const valueAxis = (units: string, { muted, rule }: Theme) =>
  ({
    type: 'value',
    axisLabel: { color: muted, formatter: writerFor(units), hideOverlap: true },
    splitLine: { lineStyle: { color: rule } },
  }) as const;

/** One date has no line to draw: a ranking is bars. */
export function barPanel(members: Series[], all: Series[], theme: Theme): Panel {
  const [{ units, dates }] = members as [Series];
  const write = writerFor(units);
  const data = members.map((series) => ({
    value: series.values[0],
    itemStyle: isProjected(series, dates[0] as string)
      ? { color: 'transparent', borderColor: theme.palette[0], borderType: 'dashed' as const }
      : {},
  }));
  return {
    heading: `${units}, ${dates[0]}`,
    height: members.length * BAR_HEIGHT + 30,
    names: [],
    xAxis: { ...valueAxis(units, theme), boundaryGap: [0, '8%'] },
    yAxis: {
      type: 'category',
      inverse: true,
      data: members.map((series) => nameOf(series, all)),
      axisLabel: { color: theme.text, interval: 0, width: 200, overflow: 'truncate' },
      axisLine: { lineStyle: { color: theme.muted } },
    },
    series: [
      {
        type: 'bar',
        data,
        color: theme.palette[0],
        label: {
          show: true,
          position: 'right',
          color: theme.text,
          formatter: ({ value }) =>
            write(Math.abs(Number(value)) < 1000 ? Number(Number(value).toPrecision(4)) : Math.round(Number(value))),
        },
      },
    ],
  };
}

function line(name: string, data: Dot[], color: string | undefined, type: 'solid' | 'dashed'): LineSeriesOption {
  // A value between two gaps has no line, and shows only as a dot.
  const isAlone = (row: number): boolean =>
    (data[row - 1]?.[1] ?? null) === null && (data[row + 1]?.[1] ?? null) === null;
  return {
    type: 'line',
    name,
    color,
    lineStyle: { type, width: 2 },
    symbol: 'circle',
    symbolSize: 6,
    showSymbol: data.some((_, row) => isAlone(row)),
    data: data.map((value, row) => (isAlone(row) ? value : { value, symbolSize: 0 })) as LineSeriesOption['data'],
  };
}

export function linePanel(members: Series[], all: Series[], theme: Theme): Panel {
  const { units } = members[0] as Series;
  const frequency = coarsest(all.map((series) => series.frequency ?? 'daily'));
  const times = all.flatMap(({ dates }) =>
    [dates[0], dates.at(-1)].map((date) => Date.parse(firstDay(date as string))),
  );
  const [min, max] = [Math.min(...times), Math.max(...times)];
  const years = (max - min) / DAY_MS / 365;
  const grain = coarsest([frequency, years > 5 ? 'annual' : years > 0.5 ? 'monthly' : 'daily']);
  const names = members.map((series) => nameOf(series, all));
  return {
    heading: units,
    height: members.length === all.length ? LINE_HEIGHT : SHARED_LINE_HEIGHT,
    names: all.length > 1 ? names : [],
    xAxis: {
      type: 'time',
      min,
      max,
      minInterval: SHORTEST_TICK_DAYS[grain] * DAY_MS,
      axisLabel: {
        color: theme.muted,
        hideOverlap: true,
        formatter: (time: number) => periodOf(new Date(time).toISOString().slice(0, 10), grain),
      },
      axisLine: { onZero: false, lineStyle: { color: theme.muted } },
    },
    yAxis: { ...valueAxis(units, theme), scale: true },
    series: members.flatMap((series, at) => {
      const { actual, projected } = linesOf(series);
      const color = theme.palette[all.indexOf(series) % theme.palette.length];
      const name = names[at] as string;
      return [
        line(name, actual, color, 'solid'),
        ...(projected.length > 0 ? [line(name, projected, color, 'dashed')] : []),
      ];
    }),
  };
}
