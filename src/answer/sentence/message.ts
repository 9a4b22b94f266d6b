// All of a run's results in words. The first sentence holds every figure that was asked for.
import type { Expression } from '../../formula/expression.js';
import { isGathered } from '../../formula/functions/gather.js';
import { shownRows } from '../../formula/own.js';
import type { Figure } from '../../formula/value.js';
import { capitalised, listOf, placeName } from '../../request/names.js';
import { groupBy } from '../../series/group-by.js';
import { dateAt } from '../../series/rows.js';
import { between, spokenDate } from '../../series/spoken-dates.js';
import type { Run } from '../evaluated.js';
import { withFiscalEnds } from '../fiscal.js';
import { clauseOf, criterionOf, ordinal, placesLike, runOf } from './clauses.js';
import { detailsOf } from './details.js';
import { coreOf, nameOf, partAt, predicateOf, vintagesOf, was } from './names.js';
import { basisOf, isProjection, numberOf, releaseOf, type Stated, statedOf, subjectOf, whenOf } from './terms.js';

/** One statement's figures. */
export interface Outcome {
  expression: Expression;
  figures: Figure[];
}

const [MOST_CLAUSES, MOST_LISTED] = [12, 24];

const OF_RUNS: Record<string, string> = { highest: 'longest', lowest: 'shortest', last: 'latest' };

const andMore = (count: number, most: number): string => (count > most ? `; \`figures\` has ${count - most} more` : '');
const placeOf = ({ figure }: Stated): string => placeName(figure.area ?? '');

/** One measure's values in several places or periods make one clause. */
function ofOneMeasure(all: Stated[]): string {
  const [first] = all as [Stated];
  const isOneDate = all.every(({ figure }) => whenOf(figure) === whenOf(first.figure));
  const isOnePlace = all.every(({ figure }) => figure.area === first.figure.area);
  const isProjected = all.every(({ figure }) => isProjection(figure));
  const each = all.slice(0, MOST_CLAUSES).map((stated) => {
    const projected = isProjection(stated.figure) && !isProjected ? ' (projected)' : '';
    return `${numberOf(stated)}${isOnePlace ? '' : ` in ${placeOf(stated)}`}${isOneDate ? '' : ` ${whenOf(stated.figure)}`}${projected}${releaseOf(stated)}`;
  });
  const subject = `${subjectOf(first, isOnePlace ? undefined : { placeless: true })}${basisOf(first)}${isOneDate ? ` ${whenOf(first.figure)}` : ''}`;
  return `${subject} ${isProjected ? 'is projected at' : was(first.run, first.subject)} ${listOf(each)}${andMore(all.length, MOST_CLAUSES)}`;
}

function ranking(all: Stated[], which: string, from = 1): string {
  const [first, ...others] = all as [Stated, ...Stated[]];
  const verb = isProjection(first.figure) ? 'has' : 'had';
  const position = `${from > 1 ? `${ordinal(from)} ` : ''}${which}`;
  const lead = `${placeOf(first)} ${verb} the ${position} ${criterionOf(first)} of ${first.figure.among} ${placesLike(first.figure)}: ${numberOf(first)}`;
  const rest = others.slice(0, MOST_CLAUSES - 1).map((stated) => `${placeOf(stated)} (${numberOf(stated)})`);
  return rest.length > 0 ? `${lead}. Then came ${listOf(rest)}${andMore(all.length, MOST_CLAUSES)}` : lead;
}

function rowOf(stated: Stated, isPlaced: boolean): string {
  const { label, kind, date, picked } = stated.figure;
  const place = isPlaced ? placeOf(stated) : '';
  if (kind === 'streak' && label?.includes(stated.figure.start ?? ''))
    return [place, runOf(stated)].filter(Boolean).join(', ');
  const named = label?.replace(/\d{4}(?:-\w+)+/g, spokenDate);
  const when = picked && date && date !== label ? ` (${spokenDate(date)})` : '';
  return `${[place, named].filter(Boolean).join(', ')}: ${numberOf(stated)}${when}`;
}

function spellsOf(run: Run, condition: Expression, count: number): string {
  const spells = `${count} spell${count === 1 ? '' : 's'}`;
  const core = coreOf(condition);
  // "The recession indicator was at 1" says less than its step's name.
  const step = core.source.type === 'operator' && core.source.name === '==' && core.step;
  return step
    ? `there ${count === 1 ? 'was' : 'were'} ${spells} of ${step.replaceAll('_', ' ')}`
    : `${predicateOf(run, condition, {})} in ${spells}`;
}

/** A short table, on one line. */
function table(run: Run, { expression }: Outcome, all: Stated[]): string {
  const { several, shape } = partAt(run, expression.key).value.type;
  const [first] = all;
  const core = coreOf(expression);
  if (!first) return `there is nothing in ${nameOf(run, expression, { dated: true })}`;
  const isRuns = core.type === 'call' && core.definition.sentence?.form === 'run' && shape === 'list';
  const isAlike =
    shape !== 'list' &&
    !first.figure.used &&
    all.every(({ figure }) => figure.start === first.figure.start && figure.end === first.figure.end);
  const title = isRuns
    ? `${spellsOf(run, core.operands[0] as Expression, all.length)} ${spanRead(first.figure)}`
    : isAlike
      ? `the ${criterionOf(first)}`
      : nameOf(run, expression, { dated: true });
  return `${title}: ${all
    .slice(0, MOST_LISTED)
    .map((stated) => rowOf(stated, several === true))
    .join('; ')}${andMore(all.length, MOST_LISTED)}`;
}

function spanRead({ inputs: [series] }: Figure): string {
  const rows = series && shownRows(series);
  return rows ? between(dateAt(rows, 0), dateAt(rows, -1)) : '';
}

const isPlainValue = ({ maker, subject, figure }: Stated): boolean =>
  maker === subject && figure.kind === 'value' && !figure.type.condition && figure.inputs.length > 0 && !figure.label;

/** One item of a list, or one place, goes by its label: the dates that it was read from would not say which it is. */
function picked(run: Run, core: Expression, stated: Stated): string | undefined {
  const sentence = core.type === 'call' ? core.definition.sentence : undefined;
  if (core.type !== 'call' || (sentence?.form !== 'extreme' && sentence?.form !== 'occasion')) return undefined;
  const [list] = core.operands as [Expression];
  const { type } = partAt(run, list.key).value;
  if (type.shape !== 'list')
    return isGathered(type) && sentence.form === 'extreme' && !partAt(run, core.key).value.type.several
      ? `${clauseOf(stated)}, the ${sentence.which} of the ${placesLike(stated.figure)} compared`
      : undefined;
  const runs = coreOf(list);
  if (runs.type === 'call' && runs.definition.sentence?.form === 'run') {
    const holding = predicateOf(run, runs.operands[0] as Expression, { area: stated.figure.area });
    return `the ${OF_RUNS[sentence.which] ?? sentence.which} run in which ${holding} was ${runOf(stated)}`;
  }
  return `the ${sentence.which} of ${nameOf(run, list, { dated: true })}: ${rowOf(stated, type.several === true)}`;
}

function clausesOf(run: Run, outcome: Outcome): (string | Stated)[] {
  const all = outcome.figures.map((figure) => statedOf(run, figure, outcome.expression));
  const core = coreOf(outcome.expression);
  const { shape } = partAt(run, outcome.expression.key).value.type;
  const sentence = core.type === 'call' ? core.definition.sentence : undefined;
  if (sentence?.form === 'ranking' && all[0]?.figure.among)
    return [ranking(all, sentence.which, core.type === 'call' ? core.settings.start : 1)];
  const one = all.length === 1 && picked(run, core, all[0] as Stated);
  if (one) return [one];
  const [only] =
    all.length === 1 && sentence?.form === 'ranking' && all[0]?.figure.label === all[0]?.figure.date ? all : [];
  if (only && sentence?.form === 'ranking' && core.type === 'call' && !core.settings.start)
    return [
      `${nameOf(run, core.operands[0] as Expression, { dated: true })} was ${sentence.which} ${whenOf(only.figure)}, at ${numberOf(only)}`,
    ];
  return shape === 'list' || all.length === 0 || (all.length > 4 && !all.every(isPlainValue))
    ? [table(run, outcome, all)]
    : all;
}

export function messageOf(run: Run, outcomes: Outcome[], verdict: string[] = []): string {
  const parts = outcomes.flatMap((outcome) => clausesOf(run, outcome));
  const groups = groupBy(parts, (part) =>
    typeof part !== 'string' && isPlainValue(part) && (part.figure.area || part.figure.type.id)
      ? `${subjectOf(part, { placeless: true })}${basisOf(part)}`
      : String(parts.indexOf(part)),
  );
  const clauses = [...groups.values()].map((group) => {
    const [first] = group as [string | Stated];
    return typeof first === 'string'
      ? first
      : group.length > 1
        ? ofOneMeasure(group as Stated[])
        : `${clauseOf(first)}${releaseOf(first)}`;
  });
  const [vintage, another] = [...vintagesOf(run)];
  const published = vintage && !another && vintagesOf(run).size === 1 ? `, as published on ${spokenDate(vintage)}` : '';
  const hasTables = parts.some((part) => typeof part === 'string');
  const stated = clauses.slice(0, MOST_LISTED).map((clause) => (hasTables ? capitalised(clause) : clause));
  const [only] = parts;
  const details = parts.length === 1 && typeof only === 'object' ? detailsOf(only) : [];
  const lead = withFiscalEnds(capitalised(stated.join(hasTables ? '. ' : '; ')), run, outcomes);
  return [`${lead}${published}.`, ...verdict, ...details].join(' ');
}
