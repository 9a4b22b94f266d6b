import { assume, family, monthly, row, unadjusted } from './rows.js';

/** Title, the words that name it, and the id of its spread. The yield's id adds `EY`. */
const RATINGS = [
  ['high yield', 'highyield', 'BAMLH0A0HYM2'],
  ['investment grade', 'investmentgrade|bofa_corporate', 'BAMLC0A0CM'],
  ['BBB', 'bbb', 'BAMLC0A4CBBB'],
  ['BB', 'bb', 'BAMLH0A1HYBB'],
  ['single-B', 'single_b|b_rated', 'BAMLH0A2HYB'],
  ['CCC and lower', 'ccc', 'BAMLH0A3HYC'],
  ['single-A', 'singlea', 'BAMLC0A3CA'],
  ['AA', 'aa', 'BAMLC0A2CAA'],
  ['AAA', 'aaa_bofa', 'BAMLC0A1CAAA'],
] as const;

const BONDS = family('corporate bond credit rated', [
  ...RATINGS.flatMap(([title, names, id]) => {
    const grade = `ice index master ii ${id.startsWith('BAMLH') ? 'highyield' : 'investmentgrade'}`;
    return [row(id, 'D NSA pp', `ICE BofA ${title} corporate bond spread`, `${names} spread|premium`, `${grade} risk`), row(`${id}EY`, 'D NSA %', `ICE BofA ${title} corporate bond yield`, `${names} yield|rate`, `${grade} effective`)];
  }),
  row('DAAA', 'D NSA %', "Moody's Aaa corporate bond yield", 'aaa', 'seasoned', monthly('AAA')),
  row('DBAA', 'D NSA %', "Moody's Baa corporate bond yield", 'baa', 'seasoned', monthly('BAA')),
  row('BAA10Y', 'D NSA pp', "Moody's Baa spread over the 10-year Treasury", 'baa spread; baa minus 10y; baa vs 10y', 'seasoned yield cmt vs'),
  row('AAA10Y', 'D NSA pp', "Moody's Aaa spread over the 10-year Treasury", 'aaa spread; aaa minus 10y; aaa vs 10y', 'seasoned yield cmt vs'),
  row('BAMLHYH0A0HYM2TRIV', 'D NSA index', 'ICE BofA high yield total return index', 'highyield return'),
  row('BAMLCC0A0CMTRIV', 'D NSA index', 'ICE BofA investment grade total return index', 'investmentgrade|corporate return'),
  row('BAMLEMCBPIOAS', 'D NSA pp', 'ICE BofA emerging markets corporate bond spread', 'emerging|em spread'),
  row('BAMLHE00EHYIOAS', 'D NSA pp', 'ICE BofA EUR high yield corporate bond spread', 'euro|eur highyield spread', 'index'),
  row('BAMLHE00EHYIEY', 'D NSA %', 'ICE BofA EUR high yield corporate bond yield', 'euro|eur highyield yield', 'index effective'),
  ...[10, 5, 20].map((years) => row(`HQMCB${years}YR`, 'M NSA %', `${years}-year high quality corporate bond spot rate`, `${years}y hqm|corporate`, 'yield market')),
]);

const CONDITIONS = family('fed', [
  row('NFCI', 'W NSA index', 'Chicago Fed financial conditions index', 'nfci; financial conditions; fci'),
  row('ANFCI', 'W NSA index', 'Chicago Fed adjusted financial conditions index', 'anfci; adjusted nfci; adjusted financial conditions'),
  ...['credit', 'leverage', 'risk'].map((part) => row(`NFCI${part.toUpperCase()}`, 'W NSA index', `NFCI ${part} subindex`, `nfci|financial_conditions ${part}`, 'chicago')),
  row('STLFSI4', 'W NSA index', 'St. Louis Fed financial stress index', 'stlfsi; stlouis stress|fsi', '', assume('financial stress', "The St. Louis Fed's index.")),
  row('KCFSI', 'M NSA index', 'Kansas City Fed financial stress index', 'kansas city financial stress'),
]);

/** Title, the words that name it, and the code that the delinquency and charge-off ids share. */
const LOAN_TYPES = [
  ['credit card loans', 'creditcard|card', 'CCL', 'CC'],
  ['single-family mortgages', 'mortgage', 'SFRM', 'SFRM'],
  ['consumer loans', 'consumer', 'CL', 'C'],
  ['business loans', 'business|c&i', 'BL', 'BL'],
  ['commercial real estate loans', 'commercial_realestate', 'CRELEXF', 'CREXF'],
  ['all bank loans', 'loans', 'AL', 'AL'],
] as const;

const LOAN_QUALITY = family('commercial bank loan', [
  ...LOAN_TYPES.flatMap(([title, names, late, lost]) => [row(`DR${late}ACBS`, 'Q SA %', `Delinquency rate on ${title}`, `delinquency ${names}`, late === 'SFRM' ? 'residential booked domestic offices payments' : 'payments'), row(`COR${lost}ACBS`, 'Q SA %', `Charge-off rate on ${title}`, `chargeoff ${names}`, 'net')]),
  ...[
    ['DRTSCILM', 'C&I loans to large firms', 'standards|sloos; banks tightening'],
    ['DRTSCIS', 'C&I loans to small firms', 'standards|sloos|tightening small'],
    ['DRTSCLCC', 'credit cards', 'standards|sloos|tightening creditcard'],
    ['STDSAUTO', 'auto loans', 'standards|sloos|tightening vehicle'],
  ].map(([id = '', title, names = '']) => row(id, 'Q NSA %', `Net percent of banks tightening standards for ${title}`, names, 'lending credit senior officer opinion survey domestic business middle market')),
]);

const BANKS = family('commercial bank outstanding', [
  row('TOTBKCR', 'W SA $bn', 'Bank credit', ''),
  row('TOTLL', 'W SA $bn', 'Bank loans and leases', 'bank loans|lending', 'credit'),
  row('BUSLOANS', 'M SA $bn', 'Commercial and industrial loans', 'c&i|business loans|lending', '', { twins: [{ id: 'TOTCI', frequency: 'weekly' }] }),
  row('REALLN', 'M SA $bn', 'Real estate loans at banks', 'realestate loans'),
  row('CREACBM027NBOG', 'M NSA $bn', 'Commercial real estate loans', '', 'realestate'),
  row('CONSUMER', 'M SA $bn', 'Consumer loans at banks', 'consumer loans'),
  row('CCLACBW027SBOG', 'W SA $bn', 'Credit card loans at banks', 'creditcard loans', 'consumer credit cards and other revolving plans'),
  row('CARACBW027SBOG', 'W SA $bn', 'Auto loans at banks', '', 'consumer other'),
  row('TMBACBW027SBOG', 'W SA $bn', 'Mortgage-backed securities at banks', '', 'agency holdings treasury securities'),
  row('RHEACBW027SBOG', 'W SA $bn', 'Home equity loans at banks', 'heloc; house equity loans', 'revolving realestate residential'),
  row('DPSACBW027SBOG', 'W SA $bn', 'Bank deposits', 'deposits'),
  row('TLAACBW027SBOG', 'W SA $bn', 'Bank assets', ''),
  row('CASACBW027SBOG', 'W SA $bn', 'Bank cash assets', 'bank cash'),
  row('COMPOUT', 'W SA $bn', 'Commercial paper outstanding', ''),
]);

const HOUSEHOLDS = family('outstanding owned securitized', [
  row('TOTALSL', 'M SA $mn end', 'Consumer credit', 'consumer borrowing', '', { ...unadjusted('TOTALNS'), ...assume('consumer debt', 'Consumer credit, which leaves out mortgages. "Household debt" includes them.') }),
  row('REVOLSL', 'M SA $mn end', 'Revolving consumer credit', 'revolving credit|debt', '', { ...unadjusted('REVOLNS'), ...assume('creditcard debt|balances; card debt', 'Revolving consumer credit, which is mostly credit cards.') }),
  row('NONREVSL', 'M SA $mn end', 'Nonrevolving consumer credit', 'nonrevolving credit|debt', '', unadjusted('NONREVNS')),
  row('SLOASM', 'M NSA $mn end', 'Student loans', 'student|college debt', 'balances'),
  row('MVLOASM', 'M NSA $mn end', 'Motor vehicle loans', 'vehicle debt', 'balances'),
  row('CMDEBT', 'Q SA $mn end', 'Household debt', 'household borrowing', 'nonprofit securities loans liability'),
  row('HHMSDODNS', 'Q SA $mn end', 'Household mortgage debt', 'mortgage debt'),
  row('HDTGPDUSQ163N', 'Q NSA %gdp', 'Household debt to GDP', ''),
  row('TDSP', 'Q SA %', 'Household debt service ratio', 'debt service', 'payments disposable personal income', { units: 'percent of disposable income' }),
  row('MDSP', 'Q SA %', 'Mortgage debt service ratio', 'mortgage debt service', 'payments', { units: 'percent of disposable income' }),
  row('CDSP', 'Q SA %', 'Consumer debt service ratio', 'consumer debt service', 'payments personal', { units: 'percent of disposable income' }),
  row('TNWBSHNO', 'Q NSA $mn end', 'Household net worth', 'net worth; household wealth', 'nonprofit organizations'),
  row('OEHRENWBSHNO', 'Q NSA $mn end', "Owners' equity in real estate", 'house|homeowner equity', 'household'),
  row('WFRBST01134', 'Q NSA %', 'Share of net worth held by the top 1%', 'top 1 wealth|worth', '99 th 100 percentiles'),
  row('WFRBSB50215', 'Q NSA %', 'Share of net worth held by the bottom 50%', 'bottom 50|half wealth|worth', '1 st 50 th percentiles'),
  row('BCNSDODNS', 'Q SA $mn end', 'Nonfinancial corporate debt', 'corporate debt', 'business securities loans liability'),
  row('TCMDO', 'Q NSA $mn end', 'Debt of all sectors', 'credit market debt', 'securities loans liability'),
  row('MMMFFAQ027S', 'Q NSA $mn end', 'Money market fund assets', 'money market funds; mmf', 'financial'),
  row('BOGZ1FL663067003Q', 'Q NSA $mn end', 'Margin debt', 'margin loans', 'brokers dealers'),
]);

export const CREDIT = [...BONDS, ...CONDITIONS, ...LOAN_QUALITY, ...BANKS, ...HOUSEHOLDS];
