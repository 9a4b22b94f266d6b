// A split restates only the periods that later filings repeat, so the others are brought to the newest basis here.

import { groupBy } from '../../series/group-by.js';
import { tidy } from '../../series/numbers.js';
import type { Facts } from './api.js';
import { RECIPES, type Recipe, SHARE_COUNTS } from './tags.js';
import { periodKey, type Version, versionsOf } from './versions.js';

/** `filed` is the day of the first filing on the new basis, and `ratio` the new shares for each old one. */
interface Split {
  filed: string;
  ratio: number;
}

/** A period as one filing gave it, and as the next did. */
type Repeat = [before: Version, after: Version];

/** A smaller change is rounding, or a correction. */
const LEAST_CHANGE = 0.02;
const HALF_CENT = 0.005;
/** Below this, rounding to cents hides the ratio. */
const LEAST_EPS = 0.05;
/** A count that is off by more was filed in the wrong scale. */
const WRONG_SCALE = 300;

const factorSince = (filed: string, splits: Split[]): number =>
  splits.reduce((factor, split) => (split.filed > filed ? factor * split.ratio : factor), 1);

const apart = (a: number, b: number): number => Math.abs(Math.log(a / b));
const middleOf = <Item>(items: Item[], of: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => of(a) - of(b))[items.length >> 1];

/** 7 for 1, 3 for 2, or 1 for 10, if the ratio is within its error of one. */
function rounded(ratio: number, error: number): number {
  if (ratio < 1) return 1 / rounded(1 / ratio, error);
  return [1, 2, 4].map((old) => Math.round(ratio * old) / old).find((one) => apart(one, ratio) <= error) ?? ratio;
}

/** By the day of the later filing. */
function repeatsOf(facts: Facts, recipes: Recipe[], unit: string): Map<string, Repeat[]> {
  const all = versionsOf(facts, recipes, unit).flatMap((own) =>
    own.slice(1).map((after, at): Repeat => [own[at] as Version, after]),
  );
  return groupBy(all, ([, after]) => after.filed);
}

/**
 * Oldest first. A split moves the count of shares and EPS together. A restated profit moves EPS alone, and a count
 * that was filed in the wrong scale moves only itself.
 */
export function splitsOf(facts: Facts, currency: string): Split[] {
  const counts = repeatsOf(facts, SHARE_COUNTS, 'shares');
  const earnings = repeatsOf(facts, [...RECIPES['basic EPS'], ...RECIPES['diluted EPS']], currency);
  const profits = groupBy(versionsOf(facts, RECIPES['net income'], currency).flat(), periodKey);
  const profitBehind = (eps: Version): number =>
    profits.get(periodKey(eps))?.findLast(({ filed }) => filed <= eps.filed)?.value ?? 1;
  const splits: Split[] = [];
  for (const filed of [...new Set([...counts.keys(), ...earnings.keys()])].sort()) {
    const counted = (counts.get(filed) ?? [])
      .map(([before, after]) => after.value / before.value / factorSince(before.filed, splits))
      .filter((ratio) => ratio > 0 && Number.isFinite(ratio));
    const implied = (earnings.get(filed) ?? [])
      .filter((pair) => pair.every(({ value }) => Math.abs(value) >= LEAST_EPS))
      .map(([before, after]) => ({
        ratio:
          ((before.value / after.value) * (profitBehind(after) / profitBehind(before))) /
          factorSince(before.filed, splits),
        error: HALF_CENT / Math.abs(before.value) + HALF_CENT / Math.abs(after.value) + LEAST_CHANGE,
      }))
      .filter(({ ratio }) => ratio > 0 && Number.isFinite(ratio));
    const [byCount, byEps] = [middleOf(counted, (ratio) => ratio), middleOf(implied, ({ ratio }) => ratio)];
    const { ratio, error } = byCount ? { ratio: byCount, error: LEAST_CHANGE } : (byEps ?? { ratio: 1, error: 0 });
    const isBorneOut = byEps
      ? apart(byEps.ratio, ratio) < apart(byEps.ratio, 1)
      : apart(ratio, 1) < Math.log(WRONG_SCALE);
    if (isBorneOut && apart(ratio, 1) > error)
      splits.push({ filed, ratio: rounded(ratio, byCount ? error / 4 : error) });
  }
  return splits;
}

const spokenRatio = (factor: number): string =>
  factor > 1 ? `${Number(factor.toPrecision(4))} for 1` : `1 for ${Number((1 / factor).toPrecision(4))}`;

/** For a count of shares, or an amount per share. */
export function onNewestBasis(version: Version, splits: Split[]): Version {
  const factor = factorSince(version.filed, splits);
  if (factor === 1) return version;
  const caveat = `Figures filed before a split are put on the newest share basis (${spokenRatio(factor)}).`;
  const value = tidy(version.unit === 'shares' ? version.value * factor : version.value / factor);
  return { ...version, value, caveats: [...version.caveats, caveat] };
}

/**
 * A count that was filed in thousands is left out. So is one from before an exchange of shares at an odd ratio, as in
 * a merger: a filing's cover may count the new shares already.
 */
export function countsOnOneBasis(all: Version[][], splits: Split[]): Version[][] {
  const exchanged =
    splits.findLast(({ ratio }) => !Number.isInteger(tidy(4 * Math.max(ratio, 1 / ratio))))?.filed ?? '';
  const adjusted = all.map((own) =>
    own.filter(({ start, filed }) => start ?? filed >= exchanged).map((one) => onNewestBasis(one, splits)),
  );
  const usual = middleOf(adjusted.flat(), ({ value }) => value)?.value ?? 1;
  return adjusted.map((own) => own.filter(({ value }) => apart(value, usual) < Math.log(WRONG_SCALE)));
}
