// What must be said of fiscal periods: when they ended, and how far they lie from those that they meet.

import { ACCOUNT_FORMULAS, stepOf, titleOf } from '../catalog/accounts.js';
import { type Expression, leavesOf } from '../formula/expression.js';
import type { Figure } from '../formula/value.js';
import { listOf } from '../request/names.js';
import type { Note } from '../result/result.js';
import { lastDay } from '../series/calendar.js';
import { dateOf, periodAt } from '../series/days.js';
import { groupBy } from '../series/group-by.js';
import { daysBetween } from '../series/periods.js';
import { during, spokenDate } from '../series/spoken-dates.js';
import type { Input } from './inputs.js';
import type { LoadedSeries } from './load/loaded.js';
import type { SeriesOutline } from './outline.js';

interface Inputs<Item extends SeriesOutline = LoadedSeries> {
  inputs: Map<number, Input<Item>>;
}

const MOST_DATES = 4;
const MONTH_DAYS = 30.44;

const itemsOf = ({ inputs }: Inputs, expression: Expression): LoadedSeries[] =>
  leavesOf(expression).flatMap(({ key }) => inputs.get(key)?.items ?? []);

/** "Apple's net margin", for the step that holds that formula of the catalog. */
export function nameOfStep({ inputs }: Inputs<SeriesOutline>, expression: Expression): string | undefined {
  const [, step, quarters = '1'] = /^(.*?)(?:_(\d)q)?(?:_calendar)?$/.exec(expression.step ?? '') ?? [];
  const input = step ? inputs.get(leavesOf(expression)[0]?.key ?? -1) : undefined;
  const filed = input?.match.resolutions[0].target.concepts[0]?.offerings[0]?.filed;
  const formula = filed && ACCOUNT_FORMULAS.find(({ title }) => stepOf(filed.ticker, title) === step);
  if (!formula) return undefined;
  const company =
    (input?.items[0] as Partial<LoadedSeries> | undefined)?.fiscal?.company ?? filed.company ?? filed.ticker;
  return titleOf(company, `${quarters === '1' ? '' : `${quarters}-quarter `}${formula.title}`);
}

/** The dates that a figure's sentence names. One that is made from others has theirs. */
function datesOf({ ends, date, start, end, inputs }: Figure): string[] {
  if (ends) return ends.map((point) => point.date);
  if (date ?? end) return [date ?? [start ?? [], end ?? []].flat()].flat();
  return inputs.flatMap(({ type: { window, frequency } }) =>
    window.single ? [dateOf(periodAt(window.end, frequency), frequency)] : [],
  );
}

/** The first sentence, with the last day of each fiscal period that it names. */
export function withFiscalEnds(
  sentence: string,
  run: Inputs,
  outcomes: { expression: Expression; figures: Figure[] }[],
): string {
  const named = outcomes.flatMap(({ expression, figures }) =>
    itemsOf(run, expression).flatMap(({ fiscal }) =>
      (fiscal ? figures : []).flatMap((figure) => {
        const dates = datesOf(figure);
        const own = dates.some((date) => fiscal?.periods[date]) ? dates : [figure.end ?? ''];
        return own.flatMap((date) =>
          fiscal?.periods[date] ? { company: fiscal.company, date, ...fiscal.periods[date] } : [],
        );
      }),
    ),
  );
  const [first] = named;
  const when = first && ` ${during(first.date)}`;
  if (
    when &&
    named.every(({ date, end }) => date === first.date && end === first.end) &&
    sentence.split(when).length === 2
  ) {
    const isBalance = outcomes.every(({ figures }) => figures[0]?.type.aggregate === 'end');
    const [period, day] = [`fiscal ${spokenDate(first.name)}`, spokenDate(first.end)];
    return sentence.replace(when, isBalance ? ` at the end of ${period} (${day})` : ` in ${period} (ended ${day})`);
  }
  const companies = groupBy(named, ({ company }) => company);
  const parts = [...companies].map(([company, all]) => {
    const distinct = [...new Map(all.map((one) => [one.date, one])).values()].sort((a, b) =>
      a.end.localeCompare(b.end),
    );
    const each = (distinct.length > MOST_DATES ? distinct.slice(-1) : distinct).map(({ date, name, end }, at) => {
      const period = `fiscal ${spokenDate(name)}`;
      return date === name
        ? `${period}${at === 0 ? ' ended' : ''} on ${spokenDate(end)}`
        : `calendar ${spokenDate(date)} is ${period}, which ended on ${spokenDate(end)}`;
    });
    return companies.size > 1 ? titleOf(company, listOf(each)) : listOf(each);
  });
  return parts.length > 0 ? `${sentence} (${parts.join('; ')})` : sentence;
}

/** How many months before the calendar's its periods end. */
function leadOf({ fiscal, history: { dates } }: LoadedSeries): number {
  const date = dates.at(-1) ?? '';
  const end = fiscal?.periods[date]?.end;
  return end ? Math.round(daysBetween(end, lastDay(date)) / MONTH_DAYS) || 0 : 0;
}

/** Series meet by their periods' names, whose days differ. */
export function fiscalNotes({ inputs }: Inputs): Note[] {
  const items = [...inputs.values()].flatMap((input) => input.items);
  if (new Set(items.map(leadOf)).size < 2) return [];
  const leads = items.flatMap((item) => {
    const months = Math.abs(leadOf(item));
    const periods = item.history.frequency === 'annual' ? 'years' : 'quarters';
    const when =
      months === 0 ? 'with' : `${months} month${months > 1 ? 's' : ''} ${leadOf(item) > 0 ? 'before' : 'after'}`;
    return item.fiscal ? titleOf(item.fiscal.company, `fiscal ${periods} end ${when} the calendar's`) : [];
  });
  const mend = items.some((item) => Math.abs(leadOf(item)) > 1)
    ? ' For the nearest calendar quarters, write series("…", frequency="quarterly", calendar=true).'
    : '';
  return [
    {
      code: 'not_comparable',
      text: `Periods of the same name are not the same days: ${[...new Set(leads)].join('; ')}.${mend}`,
    },
  ];
}
