// A subject → its clauses: one for each measure, each period, and each of several figures that are listed.

import { listedYear } from '../catalog/world/fiscal-years.js';
import { call, period as dateOf, type Formula, operate, name as stepNamed } from '../formula/tree.js';
import { entriesOf } from '../match/entries.js';
import { type Parse, termsOf } from '../match/parse.js';
import { scopeOf } from '../match/scopes.js';
import { isState } from '../request/places/area.js';
import { cueTagsOf, typedText } from '../request/request.js';
import { hasTag, type Tag, type TagKind, tagOf, tagsOf } from '../request/tags.js';
import { InvalidRequest } from '../result/errors.js';
import { addDays } from '../series/calendar.js';
import { isCoarser } from '../series/periods.js';
import type { Clause, Given } from './clause.js';
import { type Composition, compose } from './compose.js';
import { listedPeriods, type Period, periodOfWindow } from './periods.js';
import type { Resolved, Subject } from './question.js';
import { assume, leafFor, type Part, type Scope, typed } from './scope.js';

/** One series in all its places, and what is asked of it. */
export interface Topic {
  resolved: Resolved;
  x: Part;
  clause: Clause;
  /** It is the only subject, and is set against something of its own: "above its average". */
  isAgainstItself?: boolean;
}

/** Each measure of a call that lists several. They are still fetched together. */
function measuresOf(resolved: Resolved): Resolved[] {
  const { target, parses = [resolved.parse] } = resolved;
  if (target.concepts.length === 1) return [resolved];
  return target.concepts.map((concept, at) => ({
    ...resolved,
    parse: parses[at] ?? resolved.parse,
    target: { ...target, concepts: [concept] },
  }));
}

const ALWAYS: Tag = { kind: 'always' };

/** "For 3 years", "in all of 2022", "every month". */
const isThroughout = ({ spans, request, facts }: Parse): boolean =>
  facts.each === true ||
  spans.some(
    (span) => span.role === 'period' && /^for .*[a-z]s$|throughout|all of|whole|entire/i.test(typedText(request, span)),
  );

/** "2020-21" is one year of a country whose years are fiscal. */
function periodOf(resolved: Resolved, scope: Scope): Period {
  const period = periodOfWindow(resolved);
  const [area, another] = resolved.target.areas;
  const year =
    resolved.parse.facts.splitYear && area && !another && listedYear(area, Number(period.start?.slice(0, 4)));
  if (!year || scopeOf(resolved.call).places !== 'countries') return period;
  assume(scope, `The fiscal year is listed under ${year}.`);
  return { start: `${year}-01-01`, end: `${year}-12-31`, grain: 'annual', single: true };
}

function computed({ madeOf }: Resolved, scope: Scope): Formula | undefined {
  if (!madeOf) return undefined;
  const { parts, step, formula } = madeOf;
  for (const part of parts) leafFor(scope, [part]);
  if (step && !scope.steps.some((one) => one.name === step)) scope.steps.push({ name: step, formula });
  return step ? stepNamed(step) : formula;
}

function topicOf(all: Subject, scope: Scope, given: Given): Topic {
  const [resolved] = all;
  const { parse, target, frequency, aggregate, derive, ranking } = resolved;
  const [entry] = entriesOf(resolved);
  const plain = typed(scope, leafFor(scope, all, { field: parse.facts.field }));
  const isAggregated =
    aggregate && aggregate !== plain.type.aggregate && (!frequency || isCoarser(frequency, plain.type.frequency));
  const leaf = isAggregated ? leafFor(scope, all, { field: parse.facts.field, aggregate }) : plain.formula;
  const own = computed(resolved, scope) ?? leaf;
  const derived = derive ? derive(own, scope) : own;
  const vintage = target.criteria.vintage ?? given.vintage;
  const formula = vintage ? call('as_of', [derived, dateOf(vintage)]) : derived;
  scope.notes.push(...all.flatMap(({ notes }) => notes));
  if (parse.facts.assumption) assume(scope, parse.facts.assumption);
  const clause: Clause = {
    scope,
    given,
    tags: [...parse.tags],
    cues: [...cueTagsOf(parse.request), ...(isThroughout(parse) ? [ALWAYS] : [])],
    terms: termsOf(parse),
    facts: parse.facts,
    period: periodOf(resolved, scope),
    frequency,
    ranking,
    growth: entry && 'growth' in entry ? (entry.growth as Clause['growth']) : undefined,
    isOfWorld: scopeOf(resolved.call).places === 'countries',
  };
  return { resolved, clause, x: formula === plain.formula ? plain : typed(scope, formula) };
}

/** States that are ranked or added up are one series with several places. */
export function topicsOf(subject: Subject, scope: Scope, given: Given): Topic[] {
  const [{ ranking, parse }] = subject;
  const isTogether =
    ranking ||
    tagsOf(parse.tags, 'summary').some(({ name }) => name === 'sum') ||
    (hasTag(cueTagsOf(parse.request), 'which') && hasTag(parse.tags, 'extreme'));
  if (subject.length > 1 && isTogether && subject.every(({ target }) => target.areas.every(isState))) {
    const [first, ...others] = subject;
    return [
      topicOf(
        [{ ...first, ranking: ranking ?? (hasTag(parse.tags, 'extreme') ? {} : undefined) }, ...others],
        scope,
        given,
      ),
    ];
  }
  return subject.flatMap(measuresOf).map((one) => topicOf([one], scope, given));
}

const spanOf = ({ resolved: { parse } }: Topic, tag: Tag) => parse.spans.find(({ tags }) => tags?.includes(tag));

/** Two tags stand in one phrase, or have "and" or a comma between them. */
function areListed(topic: Topic, a: Tag, b: Tag): boolean {
  const [first, second] = [spanOf(topic, a), spanOf(topic, b)];
  const between = topic.resolved.parse.request.words.slice(first?.to, (second?.from ?? 0) + 1);
  return (
    first === second ||
    between.some(({ word, gap }) => /^(?:and|&|or|vs)$/.test(word) || /[,/、]/.test(gap)) ||
    (a.kind === 'extreme' && b.kind === 'extreme')
  );
}

const LISTABLE: TagKind[][] = [['smoothing'], ['basis'], ['summary', 'extreme']];
const meaningOf = (tag: Tag): string => (tag.kind === 'extreme' ? tag.end : JSON.stringify(tag));
/** "Compounded, on average" and "the worst drawdown" are one figure each. */
const isWhole = (tag: Tag): boolean => tag.kind === 'summary' && (tag.name === 'cagr' || tag.name === 'drawdown');

/** "High and low", "m/m and y/y", "50 and 200 day averages": the tags for each. */
function alternatives(topic: Topic): Tag[][] {
  const { tags, ranking } = topic.clause;
  // "Above its moving average" asks for the series itself first.
  const plain = hasTag(tags, 'smoothing') && topic.isAgainstItself;
  return LISTABLE.reduce(
    (sets, kinds) => {
      const all = tags.filter(({ kind }) => kinds.includes(kind));
      const distinct = [...new Map(all.map((tag) => [meaningOf(tag), tag])).values()].sort(
        (a, b) => all.indexOf(a) - all.indexOf(b),
      );
      const isList =
        !ranking &&
        distinct.length > 1 &&
        !distinct.some(isWhole) &&
        distinct.slice(1).every((tag, at) => areListed(topic, distinct[at] as Tag, tag));
      const each = (set: Tag[]): Tag[][] =>
        distinct.map((one) => set.filter((tag) => !all.includes(tag) || meaningOf(tag) === meaningOf(one)));
      return sets.flatMap((set) => (isList && hasTag(set, ...kinds) ? each(set) : [set]));
    },
    plain ? [tags.filter(({ kind }) => kind !== 'smoothing' && kind !== 'comparative'), tags] : [tags],
  );
}

const isUnbroken = (periods: Period[]): boolean =>
  periods.slice(1).every(({ start }, at) => start && addDays(start, -1) === periods[at]?.end);

/** Two periods that are set against each other are the ends of one change, unless each has a movement of its own. */
function periodsOf({ resolved, clause }: Topic): Period[] {
  const { tags, facts, period, terms, scope } = clause;
  const listed = listedPeriods(resolved, scope.today);
  if (!listed || (!facts.listed && (tags.length > 0 || clause.ranking))) return [period];
  const manners = tagsOf(tags, 'move').map(({ manner }) => manner);
  const isTotal =
    manners.length > 0 &&
    (terms.includes('total') || hasTag(tags, 'whole') || tagsOf(tags, 'summary').some(({ name }) => name === 'sum'));
  const { spans, request } = resolved.parse;
  const isOverAll =
    hasTag(tags, 'summary') &&
    spans.some((span) => span.facts.listed && /^(?:over|across)\b/i.test(typedText(request, span)));
  if ((isTotal || isOverAll) && !facts.compared && isUnbroken(listed))
    return [{ ...period, inner: undefined, whole: true, era: false }];
  const hasVerb = manners.some((manner) => manner !== 'growth' && manner !== 'rate');
  const movesEach =
    manners.includes('added') ||
    manners.includes('return') ||
    (hasVerb && (facts.than || !facts.laterFirst)) ||
    (manners.length > 0 && !hasVerb);
  const asksChangeToo =
    listed.length === 2 && /\band (?:the|its) (?:change|difference)\b|\bfrom .* to /i.test(request.text);
  const isOneChange =
    (facts.compared || asksChangeToo) &&
    (hasVerb || hasTag(tags, 'comparative')) &&
    !hasTag(tags, 'extreme', 'summary', 'tally', 'streak', 'order') &&
    (!movesEach || asksChangeToo || listed.some(({ now }) => now));
  if (!isOneChange) return facts.laterFirst && listed.some(({ now }) => now) ? listed.toReversed() : listed;
  return [
    period.end
      ? { ...period, era: false }
      : { ...period, inner: period.inner && { ...period.inner, end: '' }, era: false },
  ];
}

/** "Now, and a year ago" and "is it above its 10-year average" ask for the newest value first. */
function asksNewest({ clause: { facts, tags, cues, period, scope }, resolved, isAgainstItself }: Topic): boolean {
  const isOther = (period.end !== undefined && period.end < scope.today) || hasTag(tags, 'summary', 'extreme', 'ago');
  const isSetAgainst =
    isAgainstItself ||
    hasTag(cues, 'versus', 'side', 'than') ||
    resolved.parse.request.words.some(({ word }) => word === 'and');
  return (
    !facts.listed &&
    (facts.latest === true || (isAgainstItself === true && hasTag(tags, 'summary', 'extreme'))) &&
    isOther &&
    isSetAgainst &&
    !hasTag(tags, 'move', 'ago', 'threshold', 'when', 'release') &&
    !resolved.ranking
  );
}

/** How well a price did is its return. */
function withReturns(topic: Topic): Topic {
  const { x, clause } = topic;
  const tags = clause.tags.map(
    (tag): Tag =>
      tag.kind === 'comparative' && tag.judges && x.type.traded ? { kind: 'move', manner: 'return' } : tag,
  );
  return { ...topic, clause: { ...clause, tags } };
}

export function composed(given: Topic): (Composition & Pick<Clause, 'against'>)[] {
  const topic = withReturns(given);
  const { x, clause, resolved } = topic;
  const [fall, move] = [
    clause.tags.find((tag) => tag.kind === 'summary' && tag.name === 'drawdown'),
    tagOf(clause.tags, 'basis'),
  ];
  if (fall && move && areListed(topic, fall, move))
    throw new InvalidRequest(
      'A drawdown and a change are two figures. Write both as a formula: drawdown(x); min(pct(x)).',
    );
  const at = (kind: TagKind): number =>
    resolved.parse.spans.find(({ tags = [] }) => hasTag(tags, kind))?.from ?? Infinity;
  const isSmoothedFirst =
    Math.min(at('move'), at('basis')) < at('smoothing') && at('smoothing') < (resolved.parse.terms.at(-1)?.start ?? 0);
  const periods = [...(asksNewest(topic) ? [{ now: true }] : []), ...periodsOf(topic)];
  const isEach = periods.length > 1 && !clause.facts.listed && clause.facts.each;
  const all = periods.flatMap((period: Period) =>
    alternatives(topic).map((tags) => {
      const kept = period.now
        ? tags.filter(({ kind }) => !['summary', 'extreme', 'ever', 'smoothing', 'comparative'].includes(kind))
        : tags;
      const own: Clause = {
        ...clause,
        period,
        tags: periods.length > 1 ? kept.filter(({ kind }) => kind !== 'comparative') : [...kept],
        frequency: isEach ? undefined : clause.frequency,
        facts:
          periods.length > 1
            ? { ...clause.facts, latest: period.now ? true : undefined, backwards: undefined }
            : clause.facts,
      };
      const composition = compose(x, own, isSmoothedFirst);
      return { ...composition, against: own.against };
    }),
  );
  // "How many more jobs were added in 2022 than in 2023" leads with the difference.
  const [a, b, third] = (clause.facts.laterFirst && !periods[0]?.now ? all.toReversed() : all).flatMap(
    ({ results }) => results,
  );
  const asksGap =
    a && b && !third && clause.facts.compared && clause.facts.than && hasTag(clause.cues, 'howMuch') && !x.type.several;
  return asksGap
    ? [{ ...(all[0] as Composition), results: [operate('-', a, b as Formula)], named: true }, ...all]
    : all;
}
