import { DATA_TOOLS } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import { split } from '../words/index.js';
import { knows } from './repair.js';
import type { Resolution } from './resolution.js';
import { type Attempt, CATALOGS, isResolved } from './settle.js';

export function isOrdinary(id: string): boolean {
  const [word = '', another] = split(id);
  const catalogs = another ? [] : DATA_TOOLS.map((tool) => CATALOGS[tool]());
  return catalogs.some((catalog) => knows(catalog, word) || catalog.vocabulary.isFiller(word));
}

/** The ids that no catalog holds. */
export const unlistedIds = ({ target }: Resolution): string[] =>
  target.concepts.filter(({ entry }) => !entry).map(({ id }) => id);

/** What the words mean if a token that nothing knows is an id. An ordinary word is none. */
export function asUnlistedId(attempt: Attempt): Resolution | undefined {
  const guessed = attempt.guess();
  if (guessed instanceof InvalidRequest) throw guessed;
  return isResolved(guessed) && !unlistedIds(guessed).some(isOrdinary) ? guessed : undefined;
}
