import type { WorldEntry } from '../entry.js';
import { areaSet, assuming, type Era, type Offering } from '../offering.js';
import { EURO_SHARED, FORMER_POLICY_RATE_AREAS, POLICY_RATE_AREAS } from './coverage.js';
import { bis, ecb } from './offerings.js';
import { assume, row } from './rows.js';

/** What the BIS's series is in each area: the rate's name after the month in which it took over, newest first. */
const RATES = {
  ARG: '2025-07 none; 2024-07 the rate on Treasury liquidity bills; 2023-12 the overnight reverse repo rate; 2018-08 the LELIQ rate; other rates',
  AUS: '1990-01 the cash rate target; the interbank cash rate',
  BRA: '1999-03 the Selic target; 1996-07 the rediscount rate; the intervention rate',
  CAN: '1994-06 the overnight rate target; the Bank Rate',
  CHE: '2019-06 the SNB policy rate; 2000-01 the middle of the target range; the discount rate',
  CHL: 'the monetary policy rate',
  CHN: '2019-08 the one-year loan prime rate (LPR); the official one-year lending rate',
  COL: 'the one-day repo rate',
  CZE: 'the two-week repo rate',
  DNK: '1992-04 the certificate of deposit rate; the discount rate',
  EMU: '2024-09 the deposit facility rate; the main refinancing rate',
  GBR: '2006-08 Bank Rate; 1997-05 the repo rate; 1981-08 the Band 1 dealing rate; 1972-10 the minimum lending rate; Bank Rate',
  HKG: 'the base rate',
  HUN: 'the base rate',
  IDN: '2016-08 the seven-day reverse repo rate; the BI rate',
  IND: '2001-04 the repo rate; the bank rate',
  ISL: '2014-05 the term deposit rate; 2009-04 deposit rates; the seven-day lending rate',
  ISR: "the Bank of Israel's rate",
  JPN: '2024-03 the overnight call rate target; 2016-09 the short-term policy rate; 2013-04 none; 2008-10 the overnight call rate target; other rates',
  KOR: '2008-03 the base rate; the overnight call rate target',
  KWT: 'the discount rate',
  MAR: 'the rate on seven-day advances',
  MEX: '2008-01 the overnight rate target; the bank funding rate',
  MYS: '2004-04 the overnight policy rate; 1998-01 the three-month intervention rate; the three-month interbank rate',
  NOR: '1993-06 the sight deposit rate; the credit facility rate',
  NZL: '1999-03 the official cash rate (OCR); the overnight cash rate',
  POL: '1998-02 the seven-day reference rate; the Lombard rate',
  RUS: '2013-09 the key rate; the refinancing rate',
  SAU: 'the repo rate',
  SRB: '2006-09 the key policy rate; the discount rate',
  SWE: '1994-06 the repo rate; 1987-01 the marginal rate; the discount rate',
  THA: 'the repo rate',
  TUR: '2010-05 the one-week repo rate; the overnight borrowing rate',
  USA: '1985-12 the federal funds target, or the middle of its range; the effective federal funds rate',
  ZAF: 'the repo rate',
  AUT: '1996-09 the tender rate; 1985-05 the GOMEX rate; 1979-01 the Lombard rate; the discount rate',
  BEL: '1991-02 the rate on current account advances; the discount rate',
  DEU: '1985-01 the repo rate; 1979-01 the Lombard rate; the discount rate',
  ESP: '1990-05 the ten-day auction rate; 1977-09 the rate on overnight loans; the rediscount rate',
  FRA: '1973-07 the repo rate; the discount rate',
  GRC: '1997-03 the overnight deposit rate; 1995-01 the overnight intervention rate; the discount rate',
  HRV: 'an interbank rate',
  ITA: 'the discount rate',
  NLD: 'the fixed advance rate',
  PRT: 'the discount rate',
};

const erasOf = (text: string): Era[] => text.split('; ').map((era) => (/^\d/.test(era) ? { from: era.slice(0, 7), name: era.slice(8) } : { from: '', name: era }));
const eras = Object.fromEntries(Object.entries(RATES).map(([area, text]) => [area, erasOf(text)]));

const MONTH_END = [assuming("A month's value is the rate at its end.")];
const fromBis = (areas: ReadonlySet<string>, more?: Partial<Offering>): Offering[] => [bis('WS_CBPOL', 'M.*', areas, { statistic: 'policy rate', eras, notes: MONTH_END, ...more }), bis('WS_CBPOL', 'D.*', areas, { statistic: 'policy rate', eras, ...more })];

/** `key` is the same rate on every day. `id` has only the days of change, which may be known before they come. */
const keyRate = (changes: string, days: string, more?: Partial<Offering>): Offering => ecb(`FM.B.U2.EUR.4F.KR.${changes}.LEV`, { key: `FM.D.U2.EUR.4F.KR.${days}.LEV`, shared: EURO_SHARED, aggregate: 'end', ...more });

const BANK = 'interest centralbank bank reserve national monetary authority benchmark key main target set';

/** One bank's own name for its policy rate. Elsewhere the same words may mean another rate, so they reach only these places. */
function ownName(title: string, names: string, areas: string, more: Pick<WorldEntry, 'also' | 'home'> & Pick<Offering, 'since'> = {}): WorldEntry {
  const { also = '', home, since } = more;
  return row(`WS_CBPOL ${title}`, '%', title, names, `${BANK} policy ${also}`, { home, offerings: fromBis(areaSet(areas), { since }) });
}

const ofEcb = (title: string, names: string, also: string, offering: Offering): WorldEntry => row(offering.id, '%', title, names, `${BANK} policy ${also}`, { home: 'EMU', offerings: [offering] });

export const POLICY_RATE: WorldEntry = row('WS_CBPOL', '%', 'Central bank policy rate', 'policy|centralbank|key|base|bank|benchmark rate; monetary authority rate; mpr', `${BANK} charge`, {
  related: 'Overnight interbank rate',
  offerings: [
    keyRate('DFR', 'DFR', { title: 'Deposit facility rate', notes: [assuming('The ECB\'s deposit rate, by which it has steered since September 2024. Also: "main refinancing rate", "marginal lending rate".')] }),
    ...fromBis(POLICY_RATE_AREAS, { shared: EURO_SHARED }),
    bis('WS_CBPOL', 'M.*', FORMER_POLICY_RATE_AREAS, { eras, notes: MONTH_END }),
  ],
});

/** Each serves only a few places. */
export const BANKS_OWN_RATES: WorldEntry[] = [
  ofEcb('Deposit facility rate', 'deposit facility; centralbank deposit rate; depo rate; dfr', 'overnight', keyRate('DFR', 'DFR')),
  ofEcb('Main refinancing rate', 'main refinancing; centralbank refinancing|refi rate; mro', 'operations fixed', keyRate('MRR_FR', 'MRR_RT')),
  ofEcb('Marginal lending rate', 'marginal lending', 'facility', keyRate('MLFR', 'MLFR')),
  ownName('Selic rate', 'selic', 'BRA', { home: 'BRA', since: '1999-03-01' }),
  { ...ownName('One-year loan prime rate', 'lpr 1y', 'CHN', { home: 'CHN', since: '2019-08-01' }), ...assume('lpr; loan prime rate', 'The one-year rate. The five-year rate is in no source here.') },
  ownName('Official cash rate (OCR)', 'ocr', 'NZL AUS', { home: 'NZL' }),
  ownName('Cash rate', '', 'AUS NZL'),
  ownName('Policy repo rate', 'repo rate', 'IND ZAF SWE THA TUR CZE COL SAU'),
  ownName('Overnight policy rate', 'opr', 'MYS CAN', { home: 'MYS' }),
  ownName('Overnight rate target', 'bank|centralbank overnight rate', 'CAN MEX JPN', { also: 'call' }),
];
