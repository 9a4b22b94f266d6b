import { describe, expect, test } from 'vitest';
import { pickCall } from '../../src/match/pick.js';
import { Ambiguous, NotFound } from '../../src/result/errors.js';
import { idOf, offered, refusal, resolved, rows, TODAY } from './helpers.js';

const TOOL = 'price_history';

describe('rejections', () => {
  test.each([
    'price',
    'stock',
    'apple juice',
    'gold production',
    'tesla revenue',
    'silver price forecast',
    'nickel',
    'Berkshire class C',
    'Exxon (Tokyo)',
    'euro (USD/JPY)',
    'Japan S&P 500',
  ])('%s is refused', (words) => {
    expect(refusal(TOOL, words)).toBeInstanceOf(NotFound);
  });

  test.each(rows('CPI = CPIAUCSL \n egg prices = APU0000708111 \n 10 year treasury yield = DGS10'))(
    '%s is sent on to %s',
    (words, id) => {
      expect(offered(refusal(TOOL, words))[0]).toBe(id);
    },
  );

  test('a name that several currencies share is asked about', () => {
    expect(refusal(TOOL, 'dollar to peso')).toBeInstanceOf(Ambiguous);
  });
});

describe('answers', () => {
  test.each(
    rows(`
      silver price = SI=F
      白银价格 = SI=F
      GOLD = GC=F
      $GOLD = GOLD
      WTI = CL=F
      WTI stock = WTI
      natural gas = NG=F
      DOW = ^DJI
      Dow Inc = DOW
      S&P 500 = ^GSPC
      russell 2000 = ^RUT
      nikkei = ^N225
      bitcoin = BTC-USD
      eth = ETH-USD
      Apple stock = AAPL
      google = GOOGL
      BRK.B = BRK-B
      toyota = 7203.T
      spy = SPY
      eur/usd = EURUSD=X
      usd/eur = USDEUR=X
      euro to yen = EURJPY=X
      yen per dollar = USDJPY=X
      Japanese yen (USD/JPY) = USDJPY=X
      NZD/USD (kiwi) = NZDUSD=X
      Nasdaq Comp. = ^IXIC
      tlt_close = TLT
      Exxon Mobil (NYSE) = XOM
      GBPCHF = GBPCHF=X
      2388.HK = 2388.HK
    `),
  )('%s is %s', (words, id) => {
    expect(idOf(resolved(TOOL, words))).toBe(id);
  });

  test('options may be in the words', () => {
    expect(resolved(TOOL, 'gold in euros').target.criteria.currency).toBe('EUR');
    expect(resolved(TOOL, 'SPY total return').target.criteria.adjusted).toBe(true);
    expect(resolved(TOOL, 'Apple candles').target.criteria.ohlc).toBe(true);
    expect(resolved(TOOL, 'gold as of 2020-03-12').window.end).toBe('2020-03-12');
  });
});

test.each(
  rows(`
    oil price = price_history
    inflation = economic_series
    10 year yield = economic_series
    French inflation = world_economy
    US growth forecast = economic_outlook
  `),
)('with no tool named, %s goes to %s', (words, tool) => {
  expect(pickCall(words, TODAY).tool).toBe(tool);
});

test.each(rows('Henry Hub spot = DHHNGSP \n WTI spot price = DCOILWTICO'))(
  '%s is no future, whichever tool is asked',
  (words, id) => {
    expect(offered(refusal(TOOL, words))[0]).toBe(id);
    expect(pickCall(words, TODAY).tool).toBe('economic_series');
  },
);
