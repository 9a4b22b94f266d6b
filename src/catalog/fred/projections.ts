// The FOMC's Summary of Economic Projections. Each is named with the Fed, so that a plain "GDP forecast" is the OECD's.
import { eachName } from '../names.js';
import { PERCENT, withRemark, YEARLY_CHANGE } from '../units.js';
import { alike } from './rows.js';

const SHARED = { frequency: 'annual', unit: PERCENT, projected: true, also: 'sep economy fed' } as const;
const OVER_THE_YEAR = withRemark(YEARLY_CHANGE, 'fourth quarter to fourth quarter');
const BY_THE_FED = 'fed_projection|fed_forecast|sep';

const FUNDS_RATE = alike(
  SHARED,
  Object.fromEntries(
    Object.entries({ CT: 'central tendency', R: 'range' }).flatMap(([code, span]) =>
      Object.entries({ H: 'high', M: 'midpoint', L: 'low' }).map(([end, name]) => [
        `FEDTAR${code}${end}`,
        [`FOMC projections of the fed funds rate, ${span}, ${name}`],
      ]),
    ),
  ),
);

const VARIABLES = [
  { code: 'GDPC1', title: 'real GDP growth', names: 'gdp; gdp growth', unit: OVER_THE_YEAR, also: 'rate' },
  { code: 'PCECTPI', title: 'PCE inflation', names: 'inflation', unit: OVER_THE_YEAR, also: 'spending' },
  {
    code: 'JCXFE',
    title: 'core PCE inflation',
    names: 'core inflation|pce; pce excluding food and energy inflation',
    unit: OVER_THE_YEAR,
    also: 'spending',
  },
  {
    code: 'UNRATE',
    title: 'the unemployment rate',
    names: 'unemployment',
    unit: withRemark(PERCENT, 'fourth quarter'),
    also: 'civilian',
  },
];

const ECONOMY = VARIABLES.flatMap(({ code, title, names, unit, also }) =>
  alike(
    { ...SHARED, unit, also: `${SHARED.also} ${also}` },
    {
      [`${code}MD`]: [`FOMC median projection of ${title}`, eachName(names, BY_THE_FED)],
      [`${code}CTM`]: [
        `FOMC projections of ${title}, central tendency, midpoint`,
        eachName(names, `${BY_THE_FED} central tendency`),
      ],
    },
  ),
);

export const PROJECTIONS = [...FUNDS_RATE, ...ECONOMY];
