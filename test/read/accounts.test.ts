// Questions about company accounts whose words also fit another figure.
import { expect, test } from 'vitest';
import { RECIPES } from '../../src/sources/sec/tags.js';
import { versionsOf } from '../../src/sources/sec/versions.js';
import { REFUSED, unquoted } from '../support/formulas.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const QUARTERS = 'series($AAPL revenue, frequency=quarterly)';

test.each([
  'Apple return on average equity in 2023',
  'how much cash did Apple return in 2023',
  'how much cash did Nvidia generate in fiscal 2025',
  'Apple current portion of long-term debt 2023',
  'Apple current debt in 2023',
  "is Apple's revenue more than Alphabet and Nvidia combined?",
  'combined operating margin of Apple and Nvidia',
  'combined revenue growth of Apple and Nvidia in 2024',
  "What was Alphabet's net income in Q3 2024? And a year earlier?",
  'What was US GDP in Q3 2024? And a year earlier?',
  'Nvidia stock return in fiscal 2025',
  'Apple stock price at the end of FY2020',
  'Apple average capex in 2021 and 2024',
  'Apple average total assets in 2023 and 2024',
  'Apple annualized revenue Q1 2024',
  'JPMorgan annualized ROE in Q2 2024',
  'Apple revenue in the 2023 10-Q',
  'Alphabet revenue and capex as a percentage of revenue in 2024',
  'by how much did Apple beat on revenue in Q3 2024?',
  "Walmart's 5 year revenue CAGR from FY2020 to FY2023",
  'Apple first half revenue 2023 vs full year 2024',
  'Apple Q1 2024 revenue vs 2023',
  'AMT tax rate',
])('"%s" is refused', async (query) => {
  expect((await product.call('find_series', { query })).status).toMatch(/not_found|ambiguous|invalid/);
});

test.each([
  ['Apple Q3 revenue 2023 compared to 2022', `${QUARTERS}[2022-Q3]; ${QUARTERS}[2023-Q3]`],
  ['Apple Q3 net income and revenue in 2022 and 2023', `${QUARTERS}[2022-Q3]; ${QUARTERS}[2023-Q3]`],
  ['Apple cumulative buybacks since 2013', 'sum($AAPL buybacks[2013:])'],
  ["Apple return on shareholders' equity in 2023", 'aapl_return_on_equity[2023]'],
  ['Apple return on total assets in 2023', 'aapl_return_on_assets[2023]'],
  ['Apple return on sales in 2023', 'aapl_net_margin[2023]'],
  ['Apple revenue in 2023 adjusted for inflation', 'real($AAPL revenue)[2023]'],
  ['Apple real revenue growth in 2022', 'yoy(real($AAPL revenue))[2022]'],
  ["Apple's depreciation in 2020", '$AAPL depreciation[2020]'],
  ['Apple stock depreciation in 2022', 'percent_change($AAPL[2022])'],
  ['Apple revenue growth for each of the last 3 years', 'yoy($AAPL revenue)[-3:]'],
  ['Apple revenue growth for each of the last 4 quarters', `yoy(${QUARTERS})[-4:]`],
  ['combined capex of Apple and Nvidia in 2024', '($AAPL capital spending + $NVDA capital spending)[2024]'],
  ['Apple dividends as a percentage of net income in 2020', '(100 * ($AAPL dividends paid / $AAPL net income))[2020]'],
  ['Apple average capex in 2023 and 2024', 'mean($AAPL capital spending[2023:2024])'],
  ['Apple revenue in the latest 10-Q', QUARTERS],
  ["did Apple's revenue beat Nvidia's in 2023", '$AAPL revenue[2023]; $NVDA revenue[2023]'],
  ['Apple 5-year revenue growth', 'percent_change($AAPL revenue, over=5)'],
  ["Walmart's 3 year revenue CAGR from FY2020 to FY2023", 'cagr($WMT revenue[2020:2023])'],
  ['Apple TTM revenue as of June 2024', 'calendar=true, frequency=quarterly), 4, sum)[2024-Q2]'],
  ['Apple sequential revenue growth', `pct(${QUARTERS})`],
  ['Apple payout ratio in 2023', 'aapl_payout_ratio[2023]'],
  ['Apple tax rate in 2023', 'aapl_effective_tax_rate[2023]'],
  ['Apple debt to assets in 2023', 'aapl_debt_to_assets_ratio[2023]'],
  ['Apple book value per share in 2023', 'aapl_book_value_per_share[2023]'],
])('"%s" ends in %s', (question, formula) => {
  expect(unquoted(question).slice(-formula.length)).toBe(formula);
});

test('TTM is no company', () => {
  expect(unquoted('Apple TTM revenue and cash')).not.toContain('$TTM');
  expect(unquoted('$TTM revenue')).not.toBe(REFUSED);
});

test('D&A that is less than the amortization alone is not given', () => {
  // Made up.
  const fact = (value, filed) => [{ start: '2023-01-01', end: '2023-12-31', value, unit: 'USD', filed, filing: filed }];
  const valuesBeside = (amortization) => {
    const facts = new Map([
      ['DepreciationAndAmortization', fact(300, '2024-02-01')],
      ['AmortizationOfIntangibleAssets', fact(amortization, '2025-02-01')],
    ]);
    return versionsOf(facts, RECIPES['depreciation and amortization'], 'USD')
      .flat()
      .map(({ value }) => value);
  };
  expect([valuesBeside(1000), valuesBeside(100)]).toEqual([[], [300]]);
});
