import type { Facts } from '../request/facts.js';
import { checkOrder, dateArgument, windowOfArguments } from '../request/window.js';
import type { SeriesArguments } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { periodOf } from '../series/calendar.js';
import { isScaleWord, SCALES } from '../series/scales.js';
import type { Aggregate, Frequency, Window } from '../series/types.js';
import { labelOf, type Unit } from '../series/unit.js';
import { type Parse, termsOf } from './parse.js';
import { periodsOf } from './period.js';
import { type Wanted, wantedOf } from './wanted.js';

export interface Merged {
  window: Window;
  /** The finest unit in which the period was given. */
  grain?: Frequency;
  last?: number;
  frequency?: Frequency;
  aggregate?: Aggregate;
  wanted: Wanted;
}

/** A setting may come in the words or as an argument, but the two may not disagree. */
export function agreed<T>(name: string, inWords: T | undefined, argument: T | undefined): T | undefined {
  if (inWords === undefined || argument === undefined || String(inWords) === String(argument))
    return argument ?? inWords;
  throw new InvalidRequest(
    `The words give ${name} ${String(inWords)}, but \`${name}\` is ${String(argument)}. Give one of them.`,
  );
}

/** "Average … in 2009" and "jobs added in 2009" ask for that year's one figure. */
function spanned({ mean, endToEnd, window, grain }: Facts): Frequency | undefined {
  const isOnePeriod =
    grain && window?.start && window.end && periodOf(window.start, grain) === periodOf(window.end, grain);
  return (mean || endToEnd) && isOnePeriod ? grain : undefined;
}

export function merge(parse: Parse, args: SeriesArguments & { aggregate?: Aggregate }): Merged {
  const { facts, request } = parse;
  if (facts.problem) throw new InvalidRequest(facts.problem);
  if (facts.asOf && facts.window?.start && facts.asOf < facts.window.start) {
    throw new InvalidRequest(
      `The period starts (${facts.window.start}) after the day that it is to be as of (${facts.asOf}). Give its dates.`,
    );
  }
  // "The all-time high as of June 2020" only ends there.
  const isUntil =
    facts.ever && parse.spans.some(({ from, facts: { window } }) => window && request.words[from]?.word === 'as');
  const given = windowOfArguments(args.start, args.end, request.today);
  const window = checkOrder({
    start: agreed('start', isUntil ? undefined : facts.window?.start, given.start),
    end: agreed('end', facts.window?.end, given.end),
  });
  const asked = agreed('frequency', facts.frequency, args.frequency);
  const last = agreed('last', facts.last, args.last);
  const bounds = [args.start, args.end].map((date) => dateArgument('start', date, request.today));
  const saysTotal = request.words.some(({ word }) => word === 'total') && !/\btotal returns?\b/i.test(request.text);
  const wanted = wantedOf(parse, periodsOf(facts, window, last, bounds, saysTotal), {
    ...args,
    frequency: asked,
    today: request.today,
  });
  const frequency = asked ?? facts.step ?? wanted.by ?? (facts.mean && facts.moves ? undefined : spanned(facts));
  if (facts.step && frequency !== facts.step) {
    throw new InvalidRequest(
      `A ${facts.step} change cannot be given at ${frequency} frequency. Leave one of them out.`,
    );
  }
  const implied = facts.endToEnd ? 'end' : facts.mean && !facts.moves && !facts.step && frequency && 'average';
  return {
    window,
    grain: facts.grain ?? given.grain,
    last,
    frequency,
    aggregate:
      agreed('aggregate', facts.aggregate ?? ((frequency && implied) || undefined), args.aggregate) ??
      (facts.endToEnd && 'end'),
    wanted: { ...wanted, frequency: asked ?? facts.step, aggregate: args.aggregate ?? facts.aggregate },
  };
}

/** A period that has not begun can only be forecast. */
export const asksForecast = ({ facts, request }: Pick<Parse, 'facts' | 'request'>): boolean =>
  facts.forecast === true || (facts.window?.start ?? '') > request.today;

export const assumed = (text: string | false | undefined): Note[] => (text ? [{ code: 'assumed', text }] : []);

/** Values keep the source's scale, so a request for another is told so. */
export function scaleNotes(parse: Parse, unit: Unit | undefined): Note[] {
  const asked = termsOf(parse).find(isScaleWord);
  const differs = asked && unit && unit.scale !== SCALES[asked];
  return assumed(
    differs && `The figure is in ${asked}s; the values listed keep the source's scale (${labelOf(unit)}).`,
  );
}
