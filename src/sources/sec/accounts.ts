// One company's facts as series, by fiscal year or quarter.
import type { AccountItem, ItemTitle } from '../../catalog/accounts.js';
import { addDays } from '../../series/calendar.js';
import { groupBy } from '../../series/group-by.js';
import { tidy } from '../../series/numbers.js';
import type { Fact, Facts } from './api.js';
import { type FiscalYear, fiscalYearsOf, isNear } from './fiscal.js';
import { countsOnOneBasis, onNewestBasis, splitsOf } from './splits.js';
import { COVER_SHARES, NEVER_NEGATIVE, RECIPES, type Recipe, SHARE_COUNTS } from './tags.js';
import { type Version, versionsOf } from './versions.js';

export interface Accounts {
  facts: Facts;
  /** Nothing, if no amount has been filed. */
  currency?: string;
  years: FiscalYear[];
  /** The last day of the period that each filing reports. */
  reported: Map<string, string>;
  isForeign: boolean;
}

/** One period's value. */
export interface Row extends Pick<Version, 'value' | 'end' | 'caveats'> {
  year: FiscalYear;
  /** From 1. A whole year has none. */
  quarter?: number;
  /** Nothing for a period that was first tagged beside a later one, long after it was reported. */
  firstFiled?: string;
}

interface ItemRows {
  annual: Row[];
  quarterly: Row[];
  isSplit: boolean;
}

/** A period's versions, by its first and last days. */
type Finder = (start: string | undefined, end: string | undefined) => Version[];

/** With more dilution than this, quarters' EPS no longer add up to the year's. */
const STEADY_SHARES = 0.03;

/** Some filers add dollars for the newest year, for convenience. Their own currency has more facts. */
function currencyOf(facts: Fact[]): string | undefined {
  const amounts = facts.filter(({ unit }) => /^[A-Z]{3}$/.test(unit));
  const newest =
    amounts
      .map(({ filed }) => filed)
      .sort()
      .at(-1) ?? '';
  const since = newest && addDays(newest, -300);
  const byUnit = groupBy(
    amounts.filter(({ filed }) => filed > since),
    ({ unit }) => unit,
  );
  return [...byUnit].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export function accountsOf(filed: Facts): Accounts {
  const facts: Facts = new Map([...filed].map(([tag, own]) => [tag, own.filter((fact) => fact.end <= fact.filed)]));
  const all = [...facts.values()].flat();
  const reported = new Map<string, string>();
  for (const { filing, start, end } of all) if (start && end > (reported.get(filing) ?? '')) reported.set(filing, end);
  facts.set(
    COVER_SHARES,
    facts.get(COVER_SHARES)?.map((fact) => ({ ...fact, end: reported.get(fact.filing) ?? fact.end })) ?? [],
  );
  return {
    facts,
    reported,
    currency: currencyOf(all),
    years: fiscalYearsOf(all),
    isForeign: all.some(({ form }) => form === '20-F'),
  };
}

/** With only what had been filed by a day. */
export const asFiledBy = (accounts: Accounts, day: string): Accounts => ({
  ...accounts,
  facts: new Map([...accounts.facts].map(([tag, own]) => [tag, own.filter(({ filed }) => filed <= day)])),
});

function finderOf(all: Version[][]): Finder {
  const byEnd = groupBy(all, ([first]) => first?.end);
  const opens = ([first]: Version[], start?: string): boolean =>
    start && first?.start ? isNear(first.start, start) : start === first?.start;
  return (start, end) =>
    (byEnd.get(end) ?? [])
      .filter((own) => opens(own, start))
      .flat()
      .sort((a, b) => a.filed.localeCompare(b.filed));
}

const isSame = (a: Version, b: Version): boolean => a.value === b.value;

/**
 * Where only one of the two was restated, the whole restatement would fall into one quarter. So that quarter stays as
 * it was, unless the longer period was filed again without a change.
 */
function difference(longer: Version[], shorter: Version[]): Version[] {
  const caveat = 'A quarter that is not filed by itself is the year to its end, less the year to its start.';
  const pairs: { whole: Version; part: Version; filed: string }[] = [];
  for (const filed of [...longer, ...shorter].map((one) => one.filed).sort()) {
    const [whole, part] = [longer, shorter].map((all) => all.findLast((one) => one.filed <= filed));
    if (!whole || !part) continue;
    const last = pairs.at(-1) ?? { whole, part };
    const isOneBasis = isSame(whole, last.whole)
      ? isSame(part, last.part) || whole.filed >= part.filed
      : !isSame(part, last.part);
    if (isOneBasis) pairs.push({ whole, part, filed });
  }
  return pairs.map(({ whole, part, filed }) => ({
    ...whole,
    value: tidy(whole.value - part.value),
    filed,
    caveats: [...whole.caveats, caveat],
  }));
}

/** Oldest first, each from the newest filing that has it. */
export function rowsOf({ facts, currency = '', years, reported }: Accounts, item: AccountItem): ItemRows {
  const splits = item.measure ? splitsOf(facts, currency) : [];
  const countsOf = (recipes: Recipe[]): Version[][] => countsOnOneBasis(versionsOf(facts, recipes, 'shares'), splits);
  const recipes = RECIPES[item.title as ItemTitle];
  const find = finderOf(
    item.measure === 'shares'
      ? countsOf(recipes)
      : versionsOf(facts, recipes, currency).map((own) => own.map((one) => onNewestBasis(one, splits))),
  );
  const shares = finderOf(item.measure ? countsOf(SHARE_COUNTS) : []);
  function addsUp(start: string, ...ends: (string | undefined)[]): boolean {
    const [a = 0, b = 0] = ends.map((end) => shares(start, end).at(-1)?.value);
    return item.kind === 'flow' && (!item.measure || Math.abs(a / b - 1) <= STEADY_SHARES);
  }
  function quarterOf({ start, ends }: FiscalYear, at: number): Version[] {
    const [before, end] = [ends[at - 1], ends[at]];
    if (item.kind === 'balance') return find(undefined, end);
    if (at === 0) return find(start, end);
    const own = before ? find(addDays(before, 1), end) : [];
    const derived = addsUp(start, end, before) ? difference(find(start, end), find(start, before)) : [];
    return [
      ...derived.filter(
        ({ filed, value }) => filed < (own[0]?.filed ?? '9999') && (value >= 0 || !NEVER_NEGATIVE.includes(item.title)),
      ),
      ...own,
    ];
  }
  function rowOf(versions: Version[], year: FiscalYear, quarter?: number): Row[] {
    const [first, newest] = [versions[0], versions.at(-1)];
    const isOwnReport = first && reported.get(first.filing) === first.end;
    return newest ? [{ ...newest, year, quarter, firstFiled: isOwnReport ? first.filed : undefined }] : [];
  }
  return {
    annual: years.flatMap((year) => rowOf(find(item.kind === 'balance' ? undefined : year.start, year.ends[3]), year)),
    quarterly: years.flatMap((year) => year.ends.flatMap((_, at) => rowOf(quarterOf(year, at), year, at + 1))),
    isSplit: splits.length > 0,
  };
}
