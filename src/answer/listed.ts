import type { Wanted } from '../resolve/wanted.js';
import { firstDay } from '../series/calendar.js';
import type { Observations, Window } from '../series/types.js';
import type { Served } from './caveats.js';
import type { Finding } from './figures/findings.js';
import type { Part } from './figures/prepare.js';
import { planOfFigure } from './figures/sample.js';
import { recipeFor, valuesFor } from './shape.js';

/** The window reaches back to the first value that a figure was made from. */
function reaching(window: Window, findings: Finding[]): Window {
  const used = findings
    .flatMap(({ start, date, kind }) => (kind === 'value' ? date : start)?.split('/')[0] ?? [])
    .map(firstDay);
  const isWhole = window.start && findings.some(({ kind, period }) => kind !== 'value' || period.start === period.end);
  return isWhole ? { ...window, start: [window.start as string, ...used].sort()[0] } : window;
}

/** The values to list: those that the words imply or, with `ofFigure`, those that the figures are made from. */
export function listed(part: Part, wanted: Wanted, findings: Finding[], ofFigure: boolean): Served & Observations {
  const { item } = ofFigure && wanted.ofLevels ? { item: { ...part.item, transform: undefined } } : part;
  const [only] = wanted.ranking && wanted.periods.length === 1 ? wanted.periods : [];
  const asked = { ...part.plan, window: only?.single ? { start: only.start, end: only.end } : part.plan.window };
  const own = ofFigure ? planOfFigure({ item, plan: asked }, wanted) : asked;
  const plan = ofFigure
    ? {
        ...own,
        window: reaching(own.window, findings),
        last: own.last && own.last + Number(findings.some(({ ends }) => ends)),
      }
    : own;
  const recipe = recipeFor(item, plan);
  // The caveats are judged by the period as asked.
  return { item, recipe, plan: { ...plan, window: asked.window }, ...valuesFor(item, recipe, plan) };
}
