import type { WorldEntry } from '../entry.js';
import { assuming, type Offering } from '../offering.js';
import { CREDIT_AREAS, EFFECTIVE_RATE_AREAS } from './coverage.js';
import { bis, eurostat, oecd, weo, worldBank } from './offerings.js';
import { assume, row } from './rows.js';

const ofOecd = (id: string, title: string, names: string, also: string, more?: Partial<WorldEntry>) => row(id, '%', title, names, `interest ${also}`, { offerings: [oecd(id)], ...more });

const effectiveRate = (type: string): Offering => bis('WS_EER', `M.${type}.B.*`, EFFECTIVE_RATE_AREAS, { units: 'index, 2020 = 100' });

const credit = (borrowers: string, more?: Partial<Offering>): Offering => bis('WS_TC', `Q.*.${borrowers}.A.M.770.A`, CREDIT_AREAS, more);
const debtOf = (borrowers: string, title: string, who: string, also = ''): WorldEntry =>
  row(`WS_TC ${borrowers}`, '%gdp', `${title} (% of GDP)`, `${who} debt|credit|leverage gdp|percent|share|ratio`, `sector nonfinancial ${also}`, {
    offerings: [credit(borrowers)],
    ...assume(`${who} debt|leverage`, 'As a share of GDP.'),
  });

const GENERAL_DEBT = { title: 'General government gross debt (% of GDP)' };
const generalDebt = [weo('GGXWDG_NGDP', GENERAL_DEBT), eurostat('gov_10q_ggdebt', 'freq=Q&na_item=GD&sector=S13&unit=PC_GDP', GENERAL_DEBT)];
const CENTRAL_ONLY = assuming('Central government only. Ask for "general government debt" for all levels.');

export const FINANCE: WorldEntry[] = [
  ofOecd('IRLT', '10-year government bond yield', '10y yield|rate|bond|treasury; longterm rate|yield', '', assume('bond|treasury yield', 'The 10-year government bond.')),
  ofOecd('IR3TIB', '3-month interbank rate', '3m rate; shortterm rate', 'money market'),
  ofOecd('IRSTCI', 'Overnight interbank rate', 'overnight rate; call money', 'immediate'),
  row('PX.REX.REER', 'index', 'Real effective exchange rate', 'real exchangerate', 'broad tradeweighted', { offerings: [worldBank('PX.REX.REER'), effectiveRate('R')] }),
  row('WS_EER', 'index', 'Nominal effective exchange rate', 'effective|tradeweighted exchangerate', 'broad', { offerings: [effectiveRate('N')] }),
  row('FS.AST.PRVT.GD.ZS', '%gdp', 'Domestic credit to the private sector', 'private credit; private credit gdp', '', {
    ...assume('credit gdp', 'Credit to the private sector.'),
    offerings: [worldBank('FS.AST.PRVT.GD.ZS'), credit('P', { title: 'Credit to the private non-financial sector', notes: [assuming("Credit from all lenders, foreign ones too. The World Bank's annual series is domestic credit alone.")] })],
  }),
  { ...debtOf('P', 'Private sector debt', 'private'), names: 'private debt|leverage gdp|percent|share|ratio; private nonfinancial credit' },
  debtOf('H', 'Household debt', 'household', 'npish'),
  debtOf('N', 'Corporate debt', 'corporate|company|business'),
  row('WS_TC C', '%gdp', 'Non-financial sector debt (% of GDP)', 'nonfinancial debt|credit; economy|total debt gdp', '', { offerings: [credit('C')] }),
  row('GC.DOD.TOTL.GD.ZS', '%gdp', 'Central government debt (% of GDP)', 'central government debt', 'gross'),
  row('GGXWDG_NGDP', '%gdp', GENERAL_DEBT.title, 'general government debt; maastricht debt', '', { offerings: generalDebt }),
  row('government debt', '%gdp', 'Government debt (% of GDP)', '', 'gross', {
    offerings: [worldBank('GC.DOD.TOTL.GD.ZS', { title: 'Central government debt (% of GDP)', notes: [CENTRAL_ONLY] }), ...generalDebt],
    ...assume('government|sovereign debt; debt gdp', 'As a share of GDP.'),
  }),
];
