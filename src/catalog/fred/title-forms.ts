// The conventions of FRED's titles, by which a pasted one is read. No single title is listed here.

/** What titles say of every series of a family. A name may use these words, but no entry need hold them. */
export const STOCK_PHRASES = [
  /for all urban consumers/,
  /(?:in )?u\.?s\.? city average/,
  /booked in domestic offices/,
  /by (?:f\.?a\.?s\.?|customs) basis/,
  /in permit.issuing places/,
  /privately.owned/,
  /^less:/,
  /by race of householder, all races/,
  /for all homes including single-family residences, condos, and co-ops/,
  /owned and securitized/,
  /adjusted for breaks/,
  /total for all naics|all industry total/,
  /, 100%|, all sizes|\(all types\)/,
  /\((?:naics|sic) ?=[^)]*\)|\(partial\)|\(second quartile\)/,
  /\([\d.]+\w\w to [\d.]+\w\w wealth percentiles\)/,
  // The metric measure after an American one.
  /[/(][\d.]+ (?:gram|liter|milliliter|ounce)s\)/,
];

/** The BLS's groups of commodities, with the digits by which their ids go on after `WPU` or `WPS`. */
const COMMODITY_GROUPS = {
  'farm products': '01',
  'processed foods and feeds': '02',
  'textile products and apparel': '03',
  'hides, skins, leather, and related products': '04',
  'fuels and related products and power': '05',
  'chemicals and allied products': '06',
  'rubber and plastic products': '07',
  'lumber and wood products': '08',
  'pulp, paper, and allied products': '09',
  'metals and metal products': '10',
  'machinery and equipment': '11',
  'furniture and household durables': '12',
  'nonmetallic mineral products': '13',
  'transportation equipment': '14',
  'miscellaneous products': '15',
};

/** A family of titles, which run from the general to the particular: "Family: Heading: Item". */
export interface TitleForm {
  /** Found in a title of the family, in lower case. */
  shape: RegExp;
  /** The ids that such a title can mean. */
  ids?: RegExp;
  /** The headings between its first part and its last only say where the item is filed. */
  filed?: true;
}

const byCommodity = (rest: string): RegExp => new RegExp(`producer price index by commodity: ${rest}`);

/** The first that fits applies. */
export const TITLE_FORMS: TitleForm[] = [
  { shape: byCommodity('fuels and related products and power(?:$|[^:])'), ids: /^(?:PPIENG|WP[US]05)$/ },
  ...Object.entries(COMMODITY_GROUPS).flatMap(([group, digits]): TitleForm[] => [
    { shape: byCommodity(`${group}:`), ids: new RegExp(`^WP[US]${digits}.`), filed: true },
    { shape: byCommodity(group), ids: new RegExp(`^WP[US]${digits}$`) },
  ]),
  { shape: byCommodity('final demand'), ids: /^(?:WP[US]FD|PPI)/, filed: true },
  { shape: byCommodity('intermediate demand'), ids: /^WP[US]ID/, filed: true },
  { shape: byCommodity('inputs to industries'), ids: /^WPUIP/, filed: true },
  { shape: byCommodity(''), ids: /^(?:WP[US](?:\d|SI|IP)|PPIACO|PPIIDC)/, filed: true },
  // An industry's id has its code twice, and a product's goes on.
  { shape: /producer price index by industry: [^:]+:/, ids: /^PCU(.{5,6})\1./ },
  { shape: /producer price index by industry:/, ids: /^PCU/ },
  // The OECD's index is unadjusted and has its own base, so none of the BLS's stands for it.
  { shape: /coicop 1999/, ids: /MEI$/ },
  // These words name a series here, and ask for no extreme.
  { shape: /, (?:range|central tendency), high$/, ids: /(?:R|CT)H(?:LR)?$/ },
  { shape: /, (?:range|central tendency), low$/, ids: /(?:R|CT)L(?:LR)?$/ },
  // The usual figures leave out farms.
  { shape: /^(?:private )?business sector:/, ids: /^(?:PRS84.*|(?:OPHP|MFPP|ULC|RCPH|HCOMP|HOA)BS)$/ },
  // These count the houses in each band of prices.
  { shape: /houses sold by sales price/, ids: /^NHSUSSP/ },
  { shape: /: balances based/, ids: /^RC.*BBAL/ },
  // These are published changes, whose units the words would not give.
  { shape: /: change in (?:week average|wednesday level) from/, ids: /XCH\d+NWW$/ },
  { shape: /^housing inventory: .*month-over-month/, ids: /MM(?:\d+|[A-Z]{2})$/ },
  { shape: /^housing inventory: .*year-over-year/, ids: /YY(?:\d+|[A-Z]{2})$/ },
  { shape: /^average price:/, ids: /^APU/ },
  { shape: /^industrial production:/, filed: true },
  { shape: /^capacity utilization:/, filed: true },
];
