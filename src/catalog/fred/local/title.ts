import { lettersOf } from '../../../request/places/area.js';
import { NotFound } from '../../../result/errors.js';
import type { Offering } from '../../offering.js';

/** Whether FRED's title for an id that was made from a pattern is of the place that was meant, and of no merged area. */
export function isTitledAs(title: string, { name, state }: NonNullable<Offering['titled']>): boolean {
  const isInState = title.split(/[^A-Za-z]+/).includes(state);
  return isInState && lettersOf(title).includes(lettersOf(name)) && !title.includes(' + ');
}

/** Throws if FRED describes the id as another place's. */
export function checkPlace({ id, title, titled }: Offering, about: { title: string } | undefined): void {
  if (titled && about && !isTitledAs(about.title, titled))
    throw new NotFound(`"${title}" would be ${id}, but FRED gives that id to "${about.title}".`);
}
