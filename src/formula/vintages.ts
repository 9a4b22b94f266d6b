// A change across two first releases mixes vintages, and often base years.
import { rebuilt } from './echo.js';
import { FormulaError, mend } from './errors.js';
import type { Expression, ExpressionOf } from './expression.js';
import { call, type Formula } from './tree.js';

type Call = ExpressionOf<'call'>;

const isFirstRelease = (part: Expression): boolean => part.type === 'call' && part.definition.replays === true;

const partsOf = (part: Expression): Expression[] => [
  part,
  ...(part.type === 'call' ? part.operands.flatMap(partsOf) : []),
];

/** The first releases that a part is made of. None, if a series of today's goes into it too. */
function releasesIn(part: Expression): Expression[] | undefined {
  if (part.type !== 'call') return part.type === 'constant' ? [] : undefined;
  if (isFirstRelease(part)) return [part];
  const all = part.operands.map(releasesIn);
  return all.includes(undefined) ? undefined : (all as Expression[][]).flat();
}

const uncut = (part: Expression): Expression =>
  part.type === 'call' && part.definition.transparent ? uncut(part.operands[0] as Expression) : part;

/** `diff(first)`, or `first[2020] / first[2019]`. */
function isChangeAcross({ definition, settings, operands }: Call): boolean {
  const [a, b] = operands as [Expression, Expression?];
  if ((settings.summary ?? definition).acrossPeriods) return Boolean(releasesIn(a)?.length);
  const isOfOne = b && a.key !== b.key && uncut(a).key === uncut(b).key && isFirstRelease(uncut(a));
  return Boolean(isOfOne) && (definition.name === '-' || definition.name === '/');
}

const withoutReleases = (part: Expression): Formula =>
  part.type === 'call' && isFirstRelease(part)
    ? withoutReleases(part.operands[0] as Expression)
    : rebuilt(part, ({ source }) => source, withoutReleases);

/** Throws `FormulaError`, with `first_release` moved outside as its mend. */
export function requireOneVintage(result: Expression): void {
  const calls = partsOf(result).filter((part) => part.type === 'call');
  const nested = calls.find((part) => isFirstRelease(part) && partsOf(part).slice(1).some(isFirstRelease));
  const part = nested ?? calls.findLast(isChangeAcross);
  if (!part) return;
  const message = nested
    ? 'first_release applies to all that is inside it, so write it once.'
    : 'A change across two first releases mixes vintages and base years. Put first_release around the change.';
  throw new FormulaError(message, part.source.at, [mend(part.source, call('first_release', [withoutReleases(part)]))]);
}
