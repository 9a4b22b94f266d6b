import type { Wanted } from '../../resolve/wanted.js';
import type { Note } from '../../result/result.js';
import { lastDay } from '../../series/calendar.js';
import { spokenDate } from '../../series/spoken-dates.js';
import type { Finding } from './findings.js';

/** The conventions behind some figures, and the periods that they could not cover. */
export function figureNotes(findings: Finding[], wanted: Wanted): Note[] {
  const notes = wanted.assumptions.map((text): Note => ({ code: 'assumed', text }));
  for (const { unfinished, end, date = '', asked, period, kind, sample } of findings) {
    if (sample.frequency === 'annual' && asked.start !== period.start)
      notes.push({
        code: 'assumed',
        text: 'The values are annual, so the years that lie mostly in the period are used.',
      });
    if (unfinished)
      notes.push({
        code: 'provisional',
        text: `The period is unfinished in the data: the figure runs to ${end ?? date}.`,
      });
    if (kind === 'value' && period.start && period.start === period.end && lastDay(date) < period.start) {
      notes.push({
        code: 'assumed',
        text: `There is no value for ${spokenDate(period.start)}, so this is the last before it.`,
      });
    }
  }
  const lacking =
    wanted.periods.length > 1
      ? wanted.periods.filter(({ start }) => !findings.some(({ asked }) => asked.start === start))
      : [];
  return [
    ...notes,
    ...lacking.map(({ start, end }): Note => ({ code: 'gap', text: `No figure from ${start} to ${end}.` })),
  ];
}
