import { callWith } from '../../match/calls.js';
import type { ReleaseQuestion } from '../../match/releases/question.js';
import { NoData, Unavailable } from '../../result/errors.js';
import type { Answer, Note, Release } from '../../result/result.js';
import type { ToolContext } from '../context.js';
import { type Chosen, choose, followsDelay } from './choose.js';
import { listingsFor } from './listings.js';
import { messageOf, shortfalls } from './sentence.js';

/** A year of monthly releases and FOMC meetings, or about a month of everything. */
const MOST_RELEASES = 60;

const COVERAGE =
  'Only BLS, BEA and the FOMC are covered: not jobless claims, retail sales, housing or private surveys.';

function releasesOf(chosen: Chosen[]): Release[] {
  const when = ({ date, time = '' }: Release): string => date + time;
  return chosen
    .flatMap(({ listing: { source, url }, events }) =>
      events.map(({ title, remark, date, time }) => ({
        name: remark ? `${title} (${remark})` : title,
        date,
        ...(time && { time: `${time} ET` }),
        source,
        url,
      })),
    )
    .sort((a, b) => when(a).localeCompare(when(b)));
}

/** Dates from the publishers' own calendars. */
export async function answerReleases(question: ReleaseQuestion, context: ToolContext): Promise<Answer> {
  const { reading, window, wantsEverything, from } = question;
  const { listings, notes: sourceNotes, failures } = await listingsFor(question, context);
  const next = wantsEverything ? [] : question.releases.map(({ series }) => callWith('economic_series', series));
  if (listings.length === 0) throw new Unavailable(failures.join(' '), { reading });

  // "The next three releases" are the next three of them all.
  const chosen = listings.map((listing) =>
    choose(listing, wantsEverything ? { ...question, take: undefined } : question, context.now),
  );
  const delayed = question.reportedOn && chosen.find(followsDelay)?.listing.title;
  if (delayed)
    throw new NoData(
      `${delayed} was off its usual schedule then, and the calendar does not say which date covers ${question.reportedOn}.`,
      {
        reading,
        next: [{ tool: 'ask', arguments: { question: `${delayed} release dates since ${question.reportedOn}` } }],
      },
    );
  const all = releasesOf(chosen);
  const main = chosen.filter(({ listing }) => listing.release);
  const missing = [...failures, ...shortfalls(main)];
  if (all.length === 0 && main.every(({ shortOf }) => shortOf))
    throw new NoData(missing.join(' '), { reading, notes: sourceNotes, next });

  const take = (wantsEverything ? question.take : undefined) ?? (from === 'past' ? -MOST_RELEASES : MOST_RELEASES);
  const releases = take < 0 ? all.slice(take) : all.slice(0, take);
  const isTentative = chosen.some(
    ({ listing, events }) => listing.release?.isMeeting && events.some(({ date }) => date > context.today),
  );
  const notes: (Note | false)[] = [
    ...sourceNotes,
    ...missing.map((text): Note => ({ code: 'gap', text })),
    wantsEverything && { code: 'assumed', text: COVERAGE },
    isTentative && { code: 'provisional', text: 'An FOMC date is tentative until the meeting before it.' },
    releases.length === MOST_RELEASES &&
      all.length > MOST_RELEASES && {
        code: 'truncated',
        text: `${MOST_RELEASES} of ${all.length} are listed. Ask for a shorter period.`,
      },
  ];
  return {
    status: 'ok',
    message: messageOf(question, releases, missing),
    ...(window && { window }),
    releases,
    reading,
    series: [],
    notes: notes.filter((note) => note !== false),
    next,
  };
}
