import { fullYear, months, type Period, takenAs, yearOf, years } from './period.js';
import type { Form } from './scan.js';

/** One group. A number beside a sign of money, or in an index's name, is no year. */
export const YEAR = '(?<!(?:[$€£¥]|russell) ~?)(1[7-9]\\d\\d|20\\d\\d|2100)(?! ~%)';

const OFFSETS: Record<string, number> = { last: -1, previous: -1, prior: -1, this: 0, current: 0, next: 1 };

/** One group: which period, counted from the present one. */
export const WHICH = `(${Object.keys(OFFSETS).join('|')})`;
export const offsetOf = (which = 'this'): number => OFFSETS[which] as number;

const FISCAL = '(?:fy|ffy|fiscal(?: year)?|financial year)';

/** The federal year began in July until 1976. */
function fiscalYear(year: number): Period {
  const period = months(year - 1, year > 1976 ? 10 : 7, 12, 'quarterly');
  return { ...takenAs(`Fiscal ${year}, the US government's year,`, period), fiscal: true };
}

/** The ways to name one year. */
export const YEARS: Form<Period>[] = [
  [
    `(?:(?:calendar|full|whole|entire) )?(?:year )?(?:of )?${YEAR}(?: (?:calendar|full) year)?`,
    ([year]) => years(Number(year)),
  ],
  [
    `cy [-~']?(\\d\\d|\\d{4})|calendar (\\d{4})|(?<=')(\\d\\d)(?! s )`,
    (groups, today) => years(fullYear(groups.join(''), today)),
  ],
  [
    `${FISCAL} (?:[-~']?(?:19|20)?\\d\\d (?=[-–/]\\d\\d ))?[-–/~']?((?:19|20)?\\d\\d)|${YEAR} (?:fiscal|financial) year`,
    (groups, today) => fiscalYear(fullYear(groups.join(''), today)),
  ],
  [`${WHICH} (?:calendar )?year`, ([which], today) => years(yearOf(today) + offsetOf(which))],
  ['(?<=(?:start|beginning) of the )year(?! \\d| before)', (_, today) => years(yearOf(today))],
  ['year before last', (_, today) => years(yearOf(today) - 2)],
  [
    `${WHICH} ${FISCAL}`,
    ([which], today) => fiscalYear(yearOf(today) + Number(today.slice(5) >= '10') + offsetOf(which)),
  ],
];
