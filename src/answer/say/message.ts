import { capitalised, listOf, placeName } from '../../request/names.js';
import { groupBy } from '../../series/group-by.js';
import { spokenDate } from '../../series/spoken-dates.js';
import type { Finding } from '../figures/findings.js';
import { clauseOf } from './clauses.js';
import { detailsOf } from './details.js';
import { basisOf, isProjection, measureOf, numberOf, subjectOf, was, whenOf } from './terms.js';

const MOST_STATED = 12;

/** One measure's values in several places or periods make one clause. */
function ofOneMeasure(findings: Finding[]): string {
  const [first] = findings as [Finding];
  const isOneDate = findings.every((finding) => whenOf(finding) === whenOf(first));
  const isOnePlace = findings.every(({ item }) => item === first.item);
  const verb = findings.every(isProjection) ? 'is projected at' : was(first);
  const each = findings.map((finding) => {
    const projected = isProjection(finding) && verb !== 'is projected at' ? ' (projected)' : '';
    const place = isOnePlace ? '' : ` in ${placeName(finding.item.description.area ?? '')}`;
    return `${numberOf(finding)}${place}${isOneDate ? '' : ` ${whenOf(finding)}`}${projected}`;
  });
  const subject = isOnePlace ? subjectOf(first) : measureOf(first);
  return `${subject}${basisOf(first)}${isOneDate ? ` ${whenOf(first)}` : ''} ${verb} ${listOf(each)}`;
}

/** A first sentence that holds every figure asked for, and for a lone figure how it was made. */
export function messageOf(findings: Finding[]): string {
  const stated = findings.slice(0, MOST_STATED);
  const groups = groupBy(stated, (finding) => {
    const { kind, item } = finding;
    const isShared = kind === 'value' && (item.description.area || item.market);
    return isShared
      ? [measureOf(finding), basisOf(finding), item.fields.vintage].join()
      : String(stated.indexOf(finding));
  });
  const vintages = new Set(stated.map(({ item }) => item.fields.vintage));
  const clauses = [...groups.values()].map((group) => {
    const [first] = group as [Finding];
    const { vintage } = first.item.fields;
    const isApart =
      new Set(group.map(({ item }) => item.description.area)).size < new Set(group.map(({ item }) => item)).size;
    const said = group.length > 1 && !isApart ? ofOneMeasure(group) : group.map(clauseOf).join('; ');
    return vintage && (vintages.size > 1 || group.includes(stated.at(-1) as Finding))
      ? `${said}, as published on ${spokenDate(vintage)}`
      : said;
  });
  const more = findings.length > stated.length ? `; \`figures\` has ${findings.length - stated.length} more` : '';
  const details = findings.length === 1 ? detailsOf(findings[0] as Finding) : [];
  return [`${capitalised(clauses.join('; '))}${more}.`, ...details].join(' ');
}
