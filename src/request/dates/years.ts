import { fullYear, months, type Period, takenAs, yearOf, years } from './period.js';
import type { Form } from './scan.js';

/** One group. A number beside a sign of money, or in an index's name, is no year. */
export const YEAR = '(?<!(?:[$€£¥]|russell) ~?)(1[7-9]\\d\\d|20\\d\\d|2100)(?! ~%)';

const OFFSETS: Record<string, number> = { last: -1, previous: -1, prior: -1, this: 0, current: 0, next: 1 };

/** One group: which period, counted from the present one. */
export const WHICH = `(${Object.keys(OFFSETS).join('|')})`;
export const offsetOf = (which = 'this'): number => OFFSETS[which] as number;

const DIGITS = '((?:19|20)?\\d\\d)';
const FISCAL = '(?:fy|ffy|fiscal(?: years?)?|financial years?)';

/** The federal year began in July until 1976. */
function fiscalYear(year: number): Period {
  const period = months(year - 1, year > 1976 ? 10 : 7, 12, 'quarterly');
  return { ...takenAs(`Fiscal ${year}, the US government's year,`, period), fiscal: true };
}

/** In "fiscal 2020 to 2023" both years are fiscal. */
export function likeFirst(period: Period, first: Period | undefined): Period {
  const isYear = period.start.endsWith('-01-01') && period.end === years(yearOf(period.start)).end;
  return first?.fiscal && isYear ? fiscalYear(yearOf(period.start)) : period;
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
    `${FISCAL} [-~']?${DIGITS}|${YEAR} (?:fiscal|financial) year`,
    (groups, today) => fiscalYear(fullYear(groups.join(''), today)),
  ],
  // FY2022-23 is the one year that ends in 2023.
  [
    `${FISCAL} [-~']?${DIGITS} [-–/](\\d\\d)`,
    ([a = '', b = ''], today) => {
      const [first, last] = [fullYear(a, today), fullYear(b, today)];
      if (last === first + 1) return fiscalYear(last);
      return takenAs(`Fiscal ${first} to ${last}`, { ...fiscalYear(first), end: fiscalYear(last).end });
    },
  ],
  [`${WHICH} (?:calendar )?year`, ([which], today) => years(yearOf(today) + offsetOf(which))],
  ['(?<=(?:start|beginning) of the )year(?! \\d| before)', (_, today) => years(yearOf(today))],
  ['year before last', (_, today) => years(yearOf(today) - 2)],
  [
    `${WHICH} ${FISCAL}`,
    ([which], today) => fiscalYear(yearOf(today) + Number(today.slice(5) >= '10') + offsetOf(which)),
  ],
];
