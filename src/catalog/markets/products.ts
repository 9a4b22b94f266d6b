// Companies whose name is also what they sell. Beside these words, and with no word of shares, it is the product.

const SUBSCRIPTIONS = 'NFLX SPOT DIS PTON SIRI ROKU DUOL ADBE ZM DBX VZ T TMUS CMCSA';
const FARES = 'AAL DAL UAL LUV JBLU ALK UBER LYFT ABNB DASH CCL RCL FDX UPS';
const GOODS = 'SBUX MCD CMG DPZ WEN SHAK WING WMT COST KR HD KO PEP NKE LULU';
const CARS = 'F GM TSLA RIVN LCID HOG RACE.MI 7203.T 7267.T 7201.T 005380.KS 000270.KS BMW.DE MBG.DE VOW3.DE P911.DE';

const WORDS: [symbols: string, words: RegExp][] = [
  // A model year.
  [CARS, /^(?:(?:price|value) of )?(?:19|20)\d\d \w+(?: (?:price|value|worth)s?)?\W*$/i],
  [CARS, /^\w+ prices\W*$|depreciat/i],
  ['AAPL', /\bapple prices\b/],
  [SUBSCRIPTIONS, /\b(?:monthly|annual|yearly) price\b/i],
  [`${SUBSCRIPTIONS} ${FARES} ${GOODS}`, /\bprice (?:increase|rise)s?\b|^when .*\bprice (?:go|goes|going|went) up/i],
  [`${SUBSCRIPTIONS} ${FARES} ${GOODS}`, /^(?!.*\b(?:daily|weekly|monthly|historical|adjusted)\b).*\bprices\b/i],
  ['V', /\b(?:us|usa|u\.s\.|american?) visa\b/i],
];

export const namesProduct = (symbol: string, text: string): boolean =>
  WORDS.some(([symbols, words]) => symbols.split(' ').includes(symbol) && words.test(text));
