const CURRENCIES = new Set(
  'EUR AUD BRL CAD CHF CNY CZK DKK GBP HKD HUF IDR ILS INR ISK JPY KRW MXN MYR NOK NZD PHP PLN RON SEK SGD THB TRY USD ZAR'.split(
    ' ',
  ),
);

export const ecbHas = (...codes: string[]): boolean => codes.every((code) => CURRENCIES.has(code));
