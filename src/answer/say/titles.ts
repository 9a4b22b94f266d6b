import { type FigureKind, traitsOf } from '../../figures/index.js';
import type { Finding } from '../figures/findings.js';
import { subjectOf } from './terms.js';

function nameAndPreposition(kind: FigureKind): string {
  const { name, movement } = traitsOf(kind);
  return `${name} ${movement ? 'in' : 'of'}`;
}

/** "The average of US inflation", "the change in the gold price". */
export const titleOf = (finding: Finding): string => `the ${nameAndPreposition(finding.kind)} ${subjectOf(finding)}`;

/** To follow "highest": "average inflation", "change in GDP". */
export function figureOfMeasure(kind: FigureKind, measure: string): string {
  const { name, adjective } = traitsOf(kind);
  return `${adjective ? name : nameAndPreposition(kind)} ${measure}`;
}
