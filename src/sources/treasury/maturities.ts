import type { Offering } from '../../catalog/offering.js';

export const RATES_SITE = 'https://home.treasury.gov/resource-center/data-chart-center/interest-rates';

/** When a maturity has values. */
export interface Maturity {
  since: string;
  /** FRED has it from before the Treasury's files do. */
  isOlder?: true;
  /** The last day before it was discontinued, and the first after. */
  pause?: [string, string];
}

export interface Curve {
  type: string;
  /** By column, in lower case. */
  maturities: Record<string, Maturity>;
}

const FROM_1990: Maturity = { since: '1990-01-02', isOlder: true };
const FROM_2003: Maturity = { since: '2003-01-02' };

const CURVES: Record<string, Curve> = {
  par: {
    type: 'daily_treasury_yield_curve',
    maturities: {
      '1 mo': { since: '2001-07-31' },
      ...Object.fromEntries(
        ['3 mo', '6 mo', '1 yr', '2 yr', '3 yr', '5 yr', '7 yr', '10 yr'].map((name) => [name, FROM_1990]),
      ),
      '20 yr': { since: '1993-10-01', isOlder: true },
      '30 yr': { ...FROM_1990, pause: ['2002-02-15', '2006-02-09'] },
    },
  },
  real: {
    type: 'daily_treasury_real_yield_curve',
    maturities: {
      '5 yr': FROM_2003,
      '7 yr': FROM_2003,
      '10 yr': FROM_2003,
      '20 yr': { since: '2004-07-27' },
      '30 yr': { since: '2010-02-22' },
    },
  },
};

/** The yield that an offering is, or the two whose difference it is. The debt has none. */
export const yieldsOf = ({ key = '', minus = '' }: Offering): { curve: Curve; column: string }[] =>
  [key, minus].flatMap((one) => {
    const [name = '', column = ''] = one.split('/');
    return CURVES[name] ? { curve: CURVES[name], column } : [];
  });
