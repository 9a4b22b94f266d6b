// Made-up filings in the SEC's format. The tickers are real, so that the catalog knows the names; no number is.
import { addDays } from '../../src/series/calendar.js';

/** Facts by tag and unit, gathered filing by filing. */
function filer(cik, taxonomy = 'us-gaap') {
  const tags = {};
  return {
    reply: { cik, entityName: 'Made up', facts: { [taxonomy]: tags } },
    filing:
      (form, fy, filed) =>
      (tag, start, end, val, unit = 'USD') => {
        tags[tag] ??= { label: tag, description: 'Made up', units: {} };
        tags[tag].units[unit] ??= [];
        tags[tag].units[unit].push({ start, end, val, accn: `${cik}-${filed}`, fy, fp: 'FY', form, filed });
      },
  };
}

/** Years of 52 weeks, and in 2023 of 53. */
const YEAR_ENDS = {
  2018: '2018-09-29',
  2019: '2019-09-28',
  2020: '2020-09-26',
  2021: '2021-09-25',
  2022: '2022-09-24',
  2023: '2023-09-30',
  2024: '2024-09-28',
};
const startOf = (year) => addDays(YEAR_ENDS[year - 1], 1);
const endOf = (year, quarter) => addDays(YEAR_ENDS[year], -91 * (4 - quarter));

/** In millions, a quarter's revenue is 100 for each year after 2018, plus its number. So 2023's is 2,010. */
const revenueTo = (year, quarter) => (100 * (year - 2018) * quarter + (quarter * (quarter + 1)) / 2) * 1e6;
const SPLIT = '2023-03-01';
/** The 2020 annual figure is 50 million higher from this day on. Its quarters are never filed again. */
const RESTATED = '2022-10-01';

/** Each filing repeats the year before, and an annual one two. A split of 4 for 1 comes in fiscal 2023. */
function september() {
  const { reply, filing } = filer(320_193);
  for (const own of [2020, 2021, 2022, 2023, 2024])
    for (const quarter of [1, 2, 3, 4]) {
      const filed = addDays(endOf(own, quarter), 35);
      const fact = filing(quarter === 4 ? '10-K' : '10-Q', own, filed);
      const shares = filed < SPLIT ? 1e7 : 4e7;
      const tag = own < 2022 ? 'SalesRevenueNet' : 'RevenueFromContractWithCustomerExcludingAssessedTax';
      for (const year of [own, own - 1, own - 2].slice(0, quarter === 4 ? 3 : 2).filter((one) => one > 2018)) {
        const [start, end, revenue] = [startOf(year), endOf(year, quarter), revenueTo(year, quarter)];
        fact(tag, start, end, revenue + (year === 2020 && filed > RESTATED ? 5e7 : 0));
        if (quarter === 2 || quarter === 3)
          fact(tag, addDays(endOf(year, quarter - 1), 1), end, revenue - revenueTo(year, quarter - 1));
        fact('NetIncomeLoss', start, end, revenue / 5);
        fact('EarningsPerShareDiluted', start, end, revenue / 5 / shares, 'USD/shares');
        // One count is filed in thousands.
        fact(
          'WeightedAverageNumberOfDilutedSharesOutstanding',
          start,
          end,
          own === 2021 && quarter === 4 ? shares / 1000 : shares,
          'shares',
        );
        fact('NetCashProvidedByUsedInOperatingActivities', start, end, quarter ** 2 * 1e7);
        fact('PaymentsToAcquirePropertyPlantAndEquipment', start, end, quarter * 1e6);
      }
      fact('Assets', undefined, endOf(own, quarter), (own * 10 + quarter) * 1e5);
    }
  filing('DEF 14A', 2024, '2025-01-10')('NetIncomeLoss', startOf(2024), YEAR_ENDS[2024], 482);
  return reply;
}

/** Its years end in January, and with `back` go by the year in which they start. */
function retailer(cik, back) {
  const { reply, filing } = filer(cik);
  for (const year of [2023, 2024]) {
    const fact = filing('10-K', year - back, `${year}-03-20`);
    const [start, end] = [`${year - 1}-02-01`, `${year}-01-31`];
    fact('Revenues', start, end, year * 1e6);
    fact('RevenueFromContractWithCustomerExcludingAssessedTax', start, end, year * 9e5);
    fact('CashAndCashEquivalentsAtCarryingValue', undefined, end, 7e6);
    for (const day of [end, addDays(start, -1)])
      fact('CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents', undefined, day, 8e6);
    fact('LongTermDebtNoncurrent', undefined, end, 30e6);
    fact('LongTermDebtCurrent', undefined, end, 4e6);
    fact('CommercialPaper', undefined, end, 1e6);
  }
  filing('10-Q', 2025 - back, '2024-06-01')('Revenues', '2023-05-01', '2024-04-30', 9e9);
  return reply;
}

function foreign() {
  const { reply, filing } = filer('0000000077', 'ifrs-full');
  const fact = filing('20-F', 2024, '2025-04-02');
  for (const year of [2023, 2024]) fact('Revenue', `${year}-01-01`, `${year}-12-31`, year * 1e4, 'EUR');
  fact('Revenue', '2024-01-01', '2024-12-31', 22e6, 'USD');
  fact('ProfitLoss', '2024-01-01', '2024-12-31', 3e6, 'EUR');
  fact('ProfitLossAttributableToOwnersOfParent', '2024-01-01', '2024-12-31', 2e6, 'EUR');
  return reply;
}

function bank() {
  const { reply, filing } = filer(19_617);
  const tags = {
    InterestIncomeExpenseNet: 6e6,
    NoninterestIncome: 3e6,
    RevenueFromContractWithCustomerExcludingAssessedTax: 1e6,
  };
  for (const [tag, value] of Object.entries(tags))
    filing('10-K', 2024, '2025-02-14')(tag, '2024-01-01', '2024-12-31', value);
  return reply;
}

const FILERS = [
  ['AAPL', 'Apple Inc.', september()],
  ['WMT', 'Walmart Inc.', retailer(104_169, 0)],
  ['HD', 'HOME DEPOT, INC.', retailer(354_950, 1)],
  ['JPM', 'JPMORGAN CHASE & CO', bank()],
  ['QZW', 'Quizwell Lagoon Ltd', foreign()],
];

export const SEC_HOSTS = {
  'www.sec.gov': () =>
    Object.fromEntries(FILERS.map(([ticker, title, { cik }], at) => [at, { cik_str: Number(cik), ticker, title }])),
  'data.sec.gov': ({ pathname }) =>
    FILERS.find(([, , { cik }]) => pathname.endsWith(`CIK${String(cik).padStart(10, '0')}.json`))?.[2],
};
