// Which XBRL tags make each item. US GAAP's come first, then IFRS's; a name that both have means the same in both.
import type { ItemTitle } from '../../catalog/accounts.js';

/** Tags of one filing that are added up. One with `?` counts if it is there, and of `A|B` the first that is. */
export interface Recipe {
  sum: string;
  /** A part that some filers list apart. Then the recipe is not used. */
  includes?: string;
  /** What must be said of a value that is made so. */
  caveat?: string;
}

const PRE_TAX = 'IncomeLossFromContinuingOperationsBeforeIncomeTaxes';

const plain = (tags: string): Recipe[] =>
  tags
    .trim()
    .split(/\s+/)
    .map((sum) => ({ sum }));

const NONCURRENT_DEBT = 'LongTermDebtNoncurrent|LongTermDebtAndCapitalLeaseObligations|ConvertibleDebtNoncurrent';
const MATURING_DEBT = 'LongTermDebtCurrent|LongTermDebtAndCapitalLeaseObligationsCurrent|ConvertibleDebtCurrent';
const LONG_DEBT = 'LongTermDebt|LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities';
const SHORT_DEBT = 'ShortTermBorrowings|CommercialPaper';

const ALL_DEBT =
  'Debt is long-term debt with its current part, plus short-term borrowings. Operating leases are left out.';
const WITH_CURRENT = 'Long-term debt includes the part that is due within a year.';
const WITH_MINORITIES = "It includes minority holders' part, as the filing gives no figure without.";

/** Dated some weeks after the period that its filing reports. */
export const COVER_SHARES = 'EntityCommonStockSharesOutstanding';

/** Within one filing, the first that it has. */
export const RECIPES: Record<ItemTitle, Recipe[]> = {
  revenue: [
    // Revenue from contracts leaves out membership fees, rent and interest, so any total goes before it.
    ...plain('Revenues RevenuesNetOfInterestExpense'),
    {
      sum: 'InterestIncomeExpenseNet + NoninterestIncome',
      caveat: "A bank's revenue is net of the interest that it pays.",
    },
    ...plain(`RegulatedAndUnregulatedOperatingRevenue RevenueFromContractWithCustomerExcludingAssessedTax
      RevenueFromContractWithCustomerIncludingAssessedTax SalesRevenueNet`),
    { sum: 'SalesRevenueGoodsNet + SalesRevenueServicesNet?' },
    ...plain('Revenue RevenueFromContractsWithCustomers'),
  ],
  'net sales': plain(`SalesRevenueNet RevenueFromContractWithCustomerExcludingAssessedTax
    RevenueFromContractWithCustomerIncludingAssessedTax Revenues Revenue`),
  'cost of revenue': plain('CostOfRevenue CostOfGoodsAndServicesSold CostOfSales'),
  'gross profit': plain('GrossProfit'),
  'operating income': plain('OperatingIncomeLoss ProfitLossFromOperatingActivities'),
  'pre-tax income': plain(
    `${PRE_TAX}ExtraordinaryItemsNoncontrollingInterest ${PRE_TAX}MinorityInterestAndIncomeLossFromEquityMethodInvestments ProfitLossBeforeTax`,
  ),
  'income tax': plain('IncomeTaxExpenseBenefit IncomeTaxExpenseContinuingOperations'),
  'net income': [
    ...plain('NetIncomeLoss'),
    {
      sum: 'ProfitLossAttributableToOwnersOfParent',
      caveat: "Net income is the part that belongs to the parent's owners.",
    },
    { sum: 'NetIncomeLossAvailableToCommonStockholdersBasic', caveat: 'Net income is after preferred dividends.' },
    { sum: 'ProfitLoss', caveat: WITH_MINORITIES },
  ],
  'diluted EPS': plain(`EarningsPerShareDiluted EarningsPerShareBasicAndDiluted
    DilutedEarningsLossPerShare BasicAndDilutedEarningsLossPerShare`),
  'basic EPS': plain(`EarningsPerShareBasic EarningsPerShareBasicAndDiluted
    BasicEarningsLossPerShare BasicAndDilutedEarningsLossPerShare`),
  'SG&A expenses': plain('SellingGeneralAndAdministrativeExpense'),
  'R&D spending': plain('ResearchAndDevelopmentExpense ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost'),
  'operating cash flow': [
    ...plain(`NetCashProvidedByUsedInOperatingActivities NetCashProvidedByUsedInOperatingActivitiesContinuingOperations
      CashFlowsFromUsedInOperatingActivities`),
    {
      sum: 'CashFlowsFromUsedInOperations',
      caveat: 'It is filed as cash from operations, which may be before interest and tax.',
    },
  ],
  'capital spending': [
    ...plain('PaymentsToAcquirePropertyPlantAndEquipment'),
    { sum: 'PaymentsToAcquireProductiveAssets', caveat: 'Capital spending may include intangible assets.' },
    ...plain('PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities'),
  ],
  buybacks: plain('PaymentsForRepurchaseOfCommonStock PaymentsToAcquireOrRedeemEntitysShares'),
  'dividends paid': plain(`PaymentsOfDividendsCommonStock PaymentsOfDividends PaymentsOfOrdinaryDividends
    DividendsPaidToEquityHoldersOfParentClassifiedAsFinancingActivities DividendsPaidClassifiedAsFinancingActivities`),
  'dividends declared per share': plain(
    'CommonStockDividendsPerShareDeclared DividendsRecognisedAsDistributionsToOwnersPerShare',
  ),
  'total assets': plain('Assets'),
  'total liabilities': plain('Liabilities'),
  'current assets': plain('AssetsCurrent CurrentAssets'),
  'current liabilities': plain('LiabilitiesCurrent CurrentLiabilities'),
  "shareholders' equity": [
    ...plain('StockholdersEquity'),
    { sum: 'EquityAttributableToOwnersOfParent', caveat: "Equity is the part that belongs to the parent's owners." },
    { sum: 'StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest|Equity', caveat: WITH_MINORITIES },
  ],
  'cash and equivalents': [
    ...plain('CashAndCashEquivalentsAtCarryingValue CashAndCashEquivalents'),
    { sum: 'CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents', caveat: 'It includes restricted cash.' },
  ],
  goodwill: plain('Goodwill'),
  'net property and equipment': plain('PropertyPlantAndEquipmentNet PropertyPlantAndEquipment'),
  'stock-based compensation': plain('ShareBasedCompensation AdjustmentsForSharebasedPayments'),
  'interest expense': plain('InterestExpense InterestExpenseNonoperating'),
  'depreciation and amortization': [
    ...plain('DepreciationAmortizationAndAccretionNet DepreciationDepletionAndAmortization'),
    {
      sum: 'DepreciationAndAmortization',
      includes: 'AmortizationOfIntangibleAssets',
      caveat: 'Amortization that the filing lists on a line of its own may be left out.',
    },
  ],
  depreciation: plain('Depreciation'),
  inventory: plain('InventoryNet Inventories'),
  'total debt': [
    { sum: `${NONCURRENT_DEBT} + ${MATURING_DEBT} + ${SHORT_DEBT}?`, caveat: ALL_DEBT },
    { sum: `${NONCURRENT_DEBT} + DebtCurrent`, caveat: ALL_DEBT },
    { sum: `${LONG_DEBT}|${NONCURRENT_DEBT} + ConvertibleDebtCurrent? + ${SHORT_DEBT}?`, caveat: ALL_DEBT },
    ...plain('Borrowings'),
  ],
  'long-term debt': [
    { sum: `${NONCURRENT_DEBT} + ${MATURING_DEBT}`, caveat: WITH_CURRENT },
    { sum: `${LONG_DEBT} + ConvertibleDebtCurrent?`, caveat: WITH_CURRENT },
    { sum: NONCURRENT_DEBT, caveat: 'The filing gives no part of long-term debt that is due within a year.' },
    ...plain('LongtermBorrowings'),
  ],
  'shares outstanding': [
    ...plain('CommonStockSharesOutstanding'),
    { sum: COVER_SHARES, caveat: "The count is from the filing's cover, and so of some weeks after the period." },
  ],
  'average diluted shares': plain('WeightedAverageNumberOfDilutedSharesOutstanding AdjustedWeightedAverageShares'),
};

/** Where a difference of two of these is negative, one of them was filed wrongly. */
export const NEVER_NEGATIVE: string[] = [
  'revenue',
  'net sales',
  'dividends paid',
  'dividends declared per share',
] satisfies ItemTitle[];

/** Counts that a split restates. */
export const SHARE_COUNTS = plain(
  'WeightedAverageNumberOfSharesOutstandingBasic WeightedAverageNumberOfDilutedSharesOutstanding WeightedAverageShares',
);

export const TAGS = new Set(
  [...Object.values(RECIPES).flat(), ...SHARE_COUNTS].flatMap(
    ({ sum, includes = '' }) => `${sum} ${includes}`.match(/\w+/g) ?? [],
  ),
);
