import { entriesOf, idOf } from '../match/entries.js';
import type { Resolver } from '../match/matcher.js';
import type { Resolution } from '../match/resolution.js';
import type { Request } from '../request/request.js';
import { split } from '../words/index.js';
import { operationIn } from './operators.js';
import { isJoin, piecesOf } from './pieces.js';
import { type Subject, withoutRepeats } from './question.js';
import { severalSubjects } from './several.js';

const NOTHING = new Set<number>();

/** "Inflation and core inflation" holds only the words of core inflation, but "food and beverages" is one name. */
export function hiddenList(request: Request, whole: Resolution, resolve: Resolver): Subject[] | undefined {
  if (!request.words.some(({ gap }, at) => isJoin(request, at) || gap.includes(','))) return undefined;
  // A currency pair is one subject with two names.
  if (/^[A-Z]{6}=X$/.test(idOf(whole) ?? '') || entriesOf(whole).some((entry) => 'pair' in entry)) return undefined;
  const pieces = piecesOf(request, NOTHING);
  // "The spread between the 10 year and the 2 year" is a series of its own.
  if (!pieces.some(({ listed }) => listed) || (operationIn(request)?.name ?? 'list') !== 'list') return undefined;
  const names = ` ${split(
    entriesOf(whole)
      .map(({ title, names, also }) => `${title} ${names} ${also}`)
      .join(' '),
  )
    .join(' ')
    .replaceAll('&', 'and')} `;
  const isOwn = (at: number): boolean =>
    names.includes(
      ` ${request.words[at - 1]?.word} ${request.words[at]?.word.replace('&', 'and')} ${request.words[at + 1]?.word} `,
    );
  if (!pieces.some(({ listed, from }) => listed && (!isJoin(request, from) || !isOwn(from)))) return undefined;
  const subjects = withoutRepeats(severalSubjects(request, pieces, NOTHING, resolve) ?? []);
  return subjects.length > 1 ? subjects : undefined;
}
