import { withDailyDebt } from './daily-debt.js';
import { assume, family, row } from './rows.js';

const SIGNED = { units: 'millions of dollars (a deficit is negative)' };

const FISCAL = family('federal government', [
  row('FYFSD', 'A NSA $mn sum', 'Federal budget surplus or deficit', 'budget|federal|fiscal|government deficit|surplus|balance|shortfall; budget gap', 'year', {
    ...SIGNED,
    twins: [{ id: 'MTSDS133FMS', frequency: 'monthly', aggregate: 'sum' }],
    ...assume('government borrowing', 'The budget balance: a deficit is what it borrows.'),
  }),
  row('GFDEBTN', 'Q NSA $mn end', 'Federal debt', 'government debt; sovereign debt; debt penny; treasury debt outstanding', 'gross outstanding clock load', { ...withDailyDebt('GFDEBTN'), ...assume('debt atusa', 'The federal government’s total debt. Also: "household debt", "debt held by the public".') }),
  row('GFDEGDQ188S', 'Q SA %gdp', 'Federal debt to GDP', 'government debt gdp', 'gross burden', assume('debt gdp', 'Total federal debt. Also: "debt held by the public to GDP", "household debt to GDP".')),
  row('FYFSGDA188S', 'A NSA %gdp', 'Federal budget surplus or deficit as a percent of GDP', 'budget|federal|fiscal|government deficit|surplus|balance gdp', '', { units: 'percent of GDP (a deficit is negative)', ...assume('deficit gdp', 'The federal budget balance.') }),
  row('FYGFDPUN', 'Q NSA $mn end', 'Federal debt held by the public', 'debt held public|publicly', '', withDailyDebt('FYGFDPUN')),
  row('FYGFGDQ188S', 'Q SA %gdp', 'Federal debt held by the public to GDP', 'debt held public|publicly gdp'),
  row('FDHBFIN', 'Q NSA $bn end', 'Federal debt held by foreign investors', 'foreign held|holdings|owned debt|treasury; foreigners debt|treasury', 'international'),
  row('FDHBFRBN', 'Q NSA $bn end', 'Federal debt held by the Federal Reserve', 'debt held fed'),
  row('A091RC1Q027SBEA', 'Q SA $bn/yr', 'Federal interest payments', 'federal|government|debt interest payments|spending|cost; interest debt; federal|government interest bill', 'net'),
  row('FYOIGDA188S', 'A NSA %gdp', 'Federal interest outlays as a percent of GDP', 'interest payments|spending|cost gdp', 'debt net'),
  row('FGEXPND', 'Q SA $bn/yr', 'Federal spending', '', 'current', { twins: [{ id: 'MTSO133FMS', frequency: 'monthly', adjusted: false, units: 'millions of dollars', aggregate: 'sum' }] }),
  row('FYONET', 'A NSA $mn sum', 'Federal net outlays', '', 'fiscal year budget'),
  row('FYONGDA188S', 'A NSA %gdp', 'Federal spending as a percent of GDP', 'federal spending gdp', 'net'),
  row('FGRECPT', 'Q SA $bn/yr', 'Federal receipts', '', 'current', { twins: [{ id: 'MTSR133FMS', frequency: 'monthly', adjusted: false, units: 'millions of dollars', aggregate: 'sum' }], ...assume('government revenue', 'The federal government’s receipts, without those of states and cities.') }),
  row('FYFRGDA188S', 'A NSA %gdp', 'Federal receipts as a percent of GDP', 'federal revenue gdp'),
  row('W006RC1Q027SBEA', 'Q SA $bn/yr', 'Federal tax receipts', 'federal taxes; government taxes collect|collected', 'current', assume('tax revenue', 'Federal taxes, without social insurance contributions.')),
  row('B075RC1Q027SBEA', 'Q SA $bn/yr', 'Federal corporate income tax receipts', 'corporate tax revenue'),
  row('A074RC1Q027SBEA', 'Q SA $bn/yr', 'Federal personal income tax receipts', 'personal|individual|income tax revenue'),
  row('B235RC1Q027SBEA', 'Q SA $bn/yr', 'Federal customs duties', 'customs duties|revenue; tariff revenue; tariff collections|collected|income'),
  row('FDEFX', 'Q SA $bn/yr', 'Federal defense spending', 'defense spending; defense consumption gross investment; pentagon spending', 'consumption gross investment'),
  row('W823RC1', 'M SA $bn/yr', 'Social Security benefits', 'socialsecurity spending|payments'),
  row('TRP6001A027NBEA', 'A NSA $bn sum', 'Food stamp (SNAP) benefits', 'foodstamp spending|cost; snap benefits|spending'),
  row('W824RC1', 'M SA $bn/yr', 'Medicare benefits', 'medicare', 'spending'),
  row('W729RC1', 'M SA $bn/yr', 'Medicaid benefits', 'medicaid', 'spending'),
]);

const ALL_LEVELS = [row('W068RCQ027SBEA', 'Q SA $bn/yr', 'Government spending at all levels', '', 'public', assume('government spending', 'Federal, state and local together. Also: "federal spending".')), row('SLEXPND', 'Q SA $bn/yr', 'State and local government spending', 'state local spending', 'current')];

const PARTNERS = { CH: 'China', MX: 'Mexico', CA: 'Canada', JP: 'Japan', GE: 'Germany', KR: 'Korea', UK: 'UK', FR: 'France' };

const TRADE = family('international foreign', [
  row('BOPGSTB', 'M SA $mn sum', 'Trade balance', 'trade deficit|surplus|gap|shortfall; exports minus imports; trade imbalance; net trade; goods services deficit', 'goods and services payments basis', SIGNED),
  row('BOPGTB', 'M SA $mn sum', 'Goods trade balance', 'goods|merchandise trade|balance deficit|balance', '', SIGNED),
  row('BOPSTB', 'M SA $mn sum', 'Services trade balance', 'services trade surplus', '', SIGNED),
  row('EXPGS', 'Q SA $bn/yr', 'Exports of goods and services', 'exports', '', { twins: [{ id: 'BOPTEXP', frequency: 'monthly', units: 'millions of dollars', aggregate: 'sum' }] }),
  row('IMPGS', 'Q SA $bn/yr', 'Imports of goods and services', 'imports', '', { twins: [{ id: 'BOPTIMP', frequency: 'monthly', units: 'millions of dollars', aggregate: 'sum' }] }),
  row('EXPGSC1', 'Q SA real$bn/yr', 'Real exports of goods and services', 'real exports'),
  row('IMPGSC1', 'Q SA real$bn/yr', 'Real imports of goods and services', 'real imports'),
  row('BOPGEXP', 'M SA $mn sum', 'Exports of goods', 'merchandise exports'),
  row('BOPGIMP', 'M SA $mn sum', 'Imports of goods', 'merchandise imports'),
  row('BOPSEXP', 'M SA $mn sum', 'Exports of services', ''),
  row('BOPSIMP', 'M SA $mn sum', 'Imports of services', ''),
  row('NETEXP', 'Q SA $bn/yr', 'Net exports', 'net exports of goods and services', 'goods services'),
  row('NETEXC', 'Q SA real$bn/yr', 'Real net exports', '', 'goods services'),
  row('IEABC', 'Q SA $mn sum', 'Current account balance', 'currentaccount', 'deficit surplus', SIGNED),
  row('IIPUSNETIQ', 'Q NSA $mn end', 'Net international investment position', 'niip'),
  ...Object.entries(PARTNERS).flatMap(([code, name]) => [row(`IMP${code}`, 'M NSA $mn sum', `Goods imports from ${name}`, `imports from ${name}; imports goods by customs basis from ${name}`, 'customs basis'), row(`EXP${code}`, 'M NSA $mn sum', `Goods exports to ${name}`, `exports to ${name}`, 'f s basis')]),
]);

export const FISCAL_AND_TRADE = [...FISCAL, ...ALL_LEVELS, ...TRADE];
