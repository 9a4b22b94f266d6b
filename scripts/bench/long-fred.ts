// A made-up FRED whose series are as long as the real ones, so that parsing and arithmetic cost what they really do.
import type { ServerResponse } from 'node:http';
import { zipSync } from 'fflate';
import { addDays } from '../../src/series/calendar.js';
import { groupBy } from '../../src/series/group-by.js';
import { once } from '../../src/words/once.js';

const weekday = (day: string): number => new Date(day).getUTCDay();
const CALENDARS = {
  Daily: (day: string) => weekday(day) % 6 !== 0,
  'Weekly, Ending Thursday': (day: string) => weekday(day) === 4,
  'Weekly, Ending Saturday': (day: string) => weekday(day) === 6,
  Monthly: (day: string) => day.endsWith('-01'),
  Quarterly: (day: string) => /-(?:01|04|07|10)-01$/.test(day),
};

const SERIES: [words: string, id: string, frequency: keyof typeof CALENDARS, since: string, units: string][] = [
  ['inflation', 'CPIAUCSL', 'Monthly', '1947', 'Index 1982-1984=100'],
  ['unemployment rate', 'UNRATE', 'Monthly', '1948', 'Percent'],
  ['payrolls', 'PAYEMS', 'Monthly', '1939', 'Thousands of Persons'],
  ['fed funds rate', 'FEDFUNDS', 'Monthly', '1954', 'Percent'],
  ['10 year yield', 'DGS10', 'Daily', '1962', 'Percent'],
  ['2 year yield', 'DGS2', 'Daily', '1976', 'Percent'],
  ['real gdp', 'GDPC1', 'Quarterly', '1947', 'Billions of Chained 2017 Dollars'],
  ['mortgage rate', 'MORTGAGE30US', 'Weekly, Ending Thursday', '1971', 'Percent'],
  ['initial claims', 'ICSA', 'Weekly, Ending Saturday', '1967', 'Number'],
  ['core pce inflation', 'PCEPILFE', 'Monthly', '1959', 'Index 2017=100'],
];

export const TEN_SERIES = SERIES.map(([words]) => words);

const everyDay = once(() => {
  const days = ['1939-01-01'];
  const end = addDays(new Date().toISOString().slice(0, 10), -2);
  while ((days.at(-1) as string) < end) days.push(addDays(days.at(-1) as string, 1));
  return days;
});

function tableOf(members: typeof SERIES): Buffer {
  const [, , frequency] = members[0] as (typeof SERIES)[number];
  const rows = everyDay()
    .filter((day) => members.some(([, , , since]) => day >= since) && CALENDARS[frequency](day))
    .map((day) => [day, ...members.map(([, , , since]) => (day < since ? '' : (Number(day.slice(0, 4)) - 1900) / 20))]);
  return Buffer.from(`${[['observation_date', ...members.map(([, id]) => id)], ...rows].join('\n')}\n`);
}

function pageOf([words, id, frequency, , units]: (typeof SERIES)[number]): string {
  const fields = { 'Series ID': id, Title: words, Units: units, Frequency: frequency, 'Seasonal Adjustment': 'None' };
  return Object.entries(fields)
    .map(([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)
    .join('');
}

function bodyAt(url: string): string | Uint8Array | undefined {
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const ids = searchParams.get('id')?.split(',');
  const asked = SERIES.filter(([, id]) => ids?.includes(id) ?? pathname.endsWith(`/${id}`));
  if (!asked[0]) return undefined;
  if (!ids) return pageOf(asked[0]);
  const tables = [...groupBy(asked, ([, , frequency]) => frequency)];
  if (tables.length === 1) return tableOf(asked);
  return zipSync(Object.fromEntries(tables.map(([name, members]) => [`${name}.csv`, tableOf(members)])));
}

/** Each reply is made once, so that making it is not timed. */
const bodies = new Map<string, ReturnType<typeof bodyAt>>();

export function longFred(response: ServerResponse): void {
  const url = response.req.url as string;
  const body = bodies.get(url) ?? bodyAt(url);
  bodies.set(url, body);
  response.writeHead(body ? 200 : 404).end(body);
}
