import { assume, family, row, unadjusted } from './rows.js';

const PRICES = family('house price inflation residential property appreciation', [
  row('CSUSHPISA', 'M SA index', 'S&P Case-Shiller national home price index', 'caseshiller', 'corelogic cotality', {
    ...unadjusted('CSUSHPINSA'),
    ...assume('house|property|realestate price; house market index; house price inflation; hpa', 'The Case-Shiller index. For dollars, ask for "median home price".'),
  }),
  row('MSPUS', 'Q NSA price', 'Median sales price of houses sold', 'median house price|cost; typical house price|cost', 'census selling'),
  row('ASPUS', 'Q NSA price', 'Average sales price of houses sold', 'average house price|cost', 'census typical'),
  row('MSPNHSUS', 'M NSA price', 'Median sales price of new houses', 'new house price', 'sold'),
  row('ASPNHSUS', 'M NSA price', 'Average sales price of new houses', 'average new house price', 'sold'),
  row('HOSMEDUSM052N', 'M NSA price', 'Median sales price of existing homes', 'existing house price', 'nar'),
  row('USSTHPI', 'Q NSA index', 'FHFA all-transactions house price index', 'fhfa; transactions house price'),
  row('HPIPONM226S', 'M SA index', 'FHFA purchase-only house price index', 'purchase only'),
  row('SPCS20RSA', 'M SA index', 'Case-Shiller 20-city home price index', 'caseshiller 20; 20 city', 's&p corelogic composite', unadjusted('SPCS20RNSA')),
  row('SPCS10RSA', 'M SA index', 'Case-Shiller 10-city home price index', 'caseshiller 10; 10 city', 's&p corelogic composite', unadjusted('SPCS10RNSA')),
  row('QUSR628BIS', 'Q NSA index', 'Real residential property prices', 'real house price', 'bis'),
  row('USAUCSFRCONDOSMSAMID', 'M SA price', 'Zillow home value index', 'zillow; zhvi'),
  row('MEDLISPRIUS', 'M NSA price', 'Median listing price', 'listing|asking price', 'realtor'),
]);

const BUILDING = family('census new private privately owned house residential unit', [
  row('HOUST', 'M SA kunits/yr', 'Housing starts', 'housing|residential|construction|building starts|started; homebuilding; house building|construction|built; groundbreakings; new residential construction', 'headline', unadjusted('HOUSTNSA')),
  row('HOUST1F', 'M SA kunits/yr', 'Single-family housing starts', 'singlefamily starts; singlefamily started', '', unadjusted('HOUST1FNSA')),
  row('HOUST5F', 'M SA kunits/yr', 'Multifamily housing starts (5 units or more)', 'multifamily|apartment starts; starts|started 5', 'building'),
  ...Object.entries({ NE: 'Northeast', MW: 'Midwest', S: 'South', W: 'West' }).map(([code, region]) => row(`HOUST${code}`, 'M SA kunits/yr', `Housing starts in the ${region}`, '', 'region')),
  row('PERMIT', 'M SA kunits/yr', 'Building permits', 'permits', 'authorized construction authorized issuing places', unadjusted('PERMITNSA')),
  row('PERMIT1', 'M SA kunits/yr', 'Single-family building permits', 'singlefamily permits', 'authorized issuing places'),
  row('PERMIT5', 'M SA kunits/yr', 'Multifamily building permits (5 units or more)', 'multifamily|apartment permits'),
  row('COMPUTSA', 'M SA kunits/yr', 'Housing completions', 'housing completed'),
  row('COMPU1USA', 'M SA kunits/yr', 'Single-family housing completions', 'singlefamily completions; singlefamily completed'),
  row('UNDCONTSA', 'M SA kunits', 'Housing units under construction', 'under construction'),
  row('UNDCON1USA', 'M SA kunits', 'Single-family units under construction', 'singlefamily under construction'),
  row('UNDCON5MUSA', 'M SA kunits', 'Multifamily units under construction (5 units or more)', 'multifamily|apartments under construction', 'buildings'),
  row('HSN1F', 'M SA kunits/yr', 'New home sales', 'new houses sold; newly built house sales; new build sales', 'singlefamily'),
  row('MSACSR', 'M SA quantity', 'Months of supply of new houses', 'months|monthly supply; new house supply', '', { units: "months' supply" }),
  row('HNFSEPUSSA', 'M SA kunits', 'Inventory of new homes', '', 'singlefamily'),
]);

const MARKET = family('house', [
  row('EXHOSLUSM495S', 'M SA kunits/yr', 'Existing home sales', 'house resales; previously owned house sales; used house sales', 'nar', { units: 'number of units, annual rate', ...assume('house sales', 'Existing homes, which are most of the market. Also: "new home sales".') }),
  row('HOSINVUSM495N', 'M NSA number', 'Inventory of existing homes', '', 'nar'),
  row('HOSSUPUSM673N', 'M NSA quantity', 'Months of supply of existing homes', 'existing supply', '', { units: "months' supply" }),
  row('ACTLISCOUUS', 'M NSA number', 'Active home listings', 'active listings; house inventory|listings', 'realtor'),
  row('NEWLISCOUUS', 'M NSA number sum', 'New home listings', 'new listings', 'realtor'),
  row('MEDDAYONMARUS', 'M NSA quantity', 'Median days on market', 'days market', 'realtor', { units: 'days' }),
  row('FIXHAI', 'M NSA index', 'Housing affordability index', 'affordability', 'fixed nar'),
  row('RSAHORUSQ156S', 'Q SA %', 'Homeownership rate', 'homeownership; owner occupancy|occupied; own house percent|share', 'census households', unadjusted('RHORUSQ156N')),
  row('RRVRUSQ156N', 'Q NSA %', 'Rental vacancy rate', 'rental|apartment vacancy'),
  row('RHVRUSQ156N', 'Q NSA %', 'Homeowner vacancy rate', 'homeowner vacancy'),
  row('ETOTALUSQ176N', 'Q NSA kunits', 'Housing stock', 'total housing units'),
]);

const spending = (id: string, title: string, names: string) => row(id, 'M SA $mn/yr', `Spending on ${title} construction`, `construction spending ${names}`, 'census');

const CONSTRUCTION = [
  row('TTLCONS', 'M SA $mn/yr', 'Construction spending', '', 'census put place'),
  spending('TLRESCONS', 'residential', 'housing'),
  spending('TLNRESCONS', 'nonresidential', 'nonresidential'),
  spending('TLMFGCONS', 'manufacturing', 'manufacturing'),
  spending('TLCOMCONS', 'commercial', 'commercial'),
  spending('TLOFCONS', 'office', 'office'),
  spending('TLHWYCONS', 'highway and street', 'highway|road'),
  spending('TLPBLCONS', 'public', 'government'),
  spending('TLPRVCONS', 'private', 'private'),
  row('COMREPUSQ159N', 'Q NSA yoy', 'Commercial real estate prices', 'commercial property prices'),
];

export const HOUSING = [...PRICES, ...BUILDING, ...MARKET, ...CONSTRUCTION];
