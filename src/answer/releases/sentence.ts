import type { ReleaseQuestion } from '../../match/releases/question.js';
import type { Release } from '../../result/result.js';
import { WEEKDAY_NAMES } from '../../series/calendar-names.js';
import { groupBy } from '../../series/group-by.js';
import type { Window } from '../../series/types.js';
import type { Chosen } from './choose.js';

const MOST_IN_MESSAGE = 12;
const MOST_TITLES = 3;

function during({ start, end }: Window = {}): string {
  if (start && start === end) return ` on ${start}`;
  return `${start ? ` from ${start}` : ''}${end ? ` ${start ? 'to' : 'until'} ${end}` : ''}`;
}

const dated = ({ name, date, time }: Release): string =>
  `${name}: ${WEEKDAY_NAMES[new Date(date).getUTCDay()]} ${date}${time ? ` at ${time}` : ''}`;

/** Where the calendars run out before the question does: one sentence for each calendar and end. */
export function shortfalls(chosen: Chosen[]): string[] {
  const short = chosen.filter(({ shortOf }) => shortOf);
  return [...groupBy(short, ({ listing, shortOf }) => `${listing.source} ${shortOf}`).values()].map((group) => {
    const { listing, shortOf } = group[0] as Chosen;
    const [state, side, end] = shortOf === 'end' ? ['not listed yet', 'after', -1] : ['no longer listed', 'before', 0];
    const edges = group.flatMap((one) => one.listing.events.at(end)?.date ?? []).sort();
    const titles = group.length > MOST_TITLES ? 'most releases' : group.map((one) => one.listing.title).join(', ');
    return `Dates for ${titles}${edges.length > 0 ? ` ${side} ${edges.at(end)}` : ''} are ${state} (${listing.source}).`;
  });
}

function listed(
  { releases: meant, wantsEverything, window, from, take }: ReleaseQuestion,
  releases: Release[],
  isWhole: boolean,
): string {
  const [only] = meant;
  const subject = wantsEverything ? 'release' : meant.map(({ title }) => title).join(' or ');
  if (releases.length === 0) return `No ${subject} is ${isWhole ? 'scheduled' : 'listed'}${during(window)}.`;
  if (releases.length === 1 || (take && releases.length <= MOST_IN_MESSAGE)) {
    const which = take ? { future: 'Next ', past: 'Last ', window: '' }[from] : '';
    return `${releases.map((release) => `${releases.length > meant.length || wantsEverything ? '' : which}${dated(release)}`).join('; ')}.`;
  }
  const isOneKind = !wantsEverything && meant.length === 1;
  const shown = releases.slice(0, MOST_IN_MESSAGE).map(({ name, date }) => (isOneKind ? date : `${name} ${date}`));
  const more = releases.length > shown.length ? `, and ${releases.length - shown.length} more` : '';
  return `${isOneKind ? only?.title : 'Releases'}, ${releases.length} dates${during(window)}: ${shown.join(', ')}${more}.`;
}

/** What is missing is said in the message too, since a list without it would pass for the whole. */
export function messageOf(question: ReleaseQuestion, releases: Release[], missing: string[]): string {
  const { reportedOn, window } = question;
  const caveat =
    reportedOn &&
    `The calendar does not name the period covered, but figures for ${reportedOn} normally come in ${window?.start?.slice(0, 7)}.`;
  return [listed(question, releases, missing.length === 0), caveat, ...missing].filter(Boolean).join(' ');
}
