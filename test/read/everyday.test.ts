// Wording as people dictate and type it, and what it must and must not be taken for.
import { expect, test } from 'vitest';
import { readRequest } from '../../src/request/request.js';
import { unquoted } from '../support/formulas.js';

const CASES = {
  'compares what the reader would': `
    how have home prices changed relative to wages over time => percent_change(CSUSHPISA, from=first); percent_change(CES0500000003, from=first)
    were mortgage rates higher in the 80s => mean(MORTGAGE30US[1980:1989]); MORTGAGE30US
    are wages growing faster than in 2019 => yoy(CES0500000003); yoy(CES0500000003)[2019]
    are wages growing faster than the economy => yoy(CES0500000003); annualized(GDPC1)
    how much do prices rise each year on average => mean(pct(resample(CPIAUCSL, annual)))
    how much have wages lost to inflation since 2021 => percent_change(LES1252881600Q[2021:], from=first)
    where is unemployment highest => top(series(SL.UEM.TOTL.ZS, places=[all]), 10)
    richest economies => top(series(NY.GDP.PCAP.CD, places=[all]), 10)`,
  'takes a small word in its right sense': `
    gold price in a year => refused
    highest unemployment below 5% => refused
    inflation meaning => refused
    2020 USD to EUR => USDEUR=X[2020]
    2000 USD EUR exchange rate => USDEUR=X[2000]
    2000 share price of Apple => $AAPL[2000]
    EUR/USD 2000 to 2010 => EURUSD=X[2000:2010]
    2000 USD to EUR at the current rate => worth(2000, USDEUR=X)
    USD 2000 to EUR => worth(2000, USDEUR=X)
    how many dollars for 1999 euros => worth(1999, EURUSD=X)
    convert 2010 JPY to USD => worth(2010, JPYUSD=X)
    2020 USD to EUR in 2022 => worth(2020, USDEUR=X[2022])
    2000 shares of Apple => worth(2000, $AAPL)
    was Uber profitable in 2022 => $UBER net income[2022]
    is unemployment still high => UNRATE
    was the bitcoin high in 2021 above 60k => max(BTC-USD[2021])
    in which countries is unemployment low => bottom(series(SL.UEM.TOTL.ZS, places=[all]), 10)
    inflation without food and gas => refused
    CPI excluding food and CPI excluding energy => CPIULFSL; CPILEGSL
    is the euro at 1.10 dollars => EURUSD=X
    how many euros are worth 100 dollars => worth(100, USDEUR=X)
    gold ten years ago today => last(GC=F[2015-06-10:2015-06-16])
    home values by state => refused
    when did gold get back above 2000 => refused
    is bitcoin back above 100k => BTC-USD
    misery index not seasonally adjusted => refused
    misery index as of June 30, 2020 => misery_index = UNRATE + yoy(CPIAUCSL); as_of(misery_index, 2020-06-30)
    was the yield curve inverted at the end of 2023 => last(T10Y2Y[2023])
    what fraction of Apple revenue came in Q4 2024 => refused
    what are imports worth => IMPGS
    opening and closing price of Apple on March 3, 2025 => series($AAPL, field=open)[2025-03-03]; $AAPL[2025-03-03]
    was the pound stronger against the euro in 2015 than it is today => GBPEUR=X; GBPEUR=X[2015]
    what share of world population does India account for => 100 * (series(SP.POP.TOTL, places=[IND]) / series(SP.POP.TOTL, places=[WLD]))
    the last 30 daily closes for Nvidia => $NVDA[-30:]
    has the yen risen at all since 2024 => percent_change(JPYUSD=X[2024:], from=first)
    all exchange rates => refused
    try to get the euro rate => refused
    usd try => USDTRY=X
    dollar try => USDTRY=X
    100 try in euros => worth(100, TRYEUR=X)
    did gold do better than bitcoin in 2024 => percent_change(GC=F[2024]); percent_change(BTC-USD[2024])
    gold record high vs today => GC=F; max(GC=F)
    trade deficit 2024 total through august => sum(BOPGSTB[2024-01:2024-08])
    trade deficit for each of the last six years => resample(BOPGSTB[2019-06-17:], annual)
    has Apple at least tripled since 2019 => percent_change($AAPL[2019:], from=first)
    which country never had a year of falling GDP after 2000 => refused
    the fed funds rate going into 2024 => first(FEDFUNDS[2024])
    how does EU population compare with 2019 => series(SP.POP.TOTL, places=[EUU]); series(SP.POP.TOTL, places=[EUU])[2019]
    how have manufacturing jobs changed over time in California => change(CAMFG, from=first)
    how did Apple's revenue change from 2022 to 2024 according to its annual reports => change($AAPL revenue[2022:2024])
    according to the latest earnings report, what was Apple's operating income => series($AAPL operating income, frequency=quarterly)
    比较苹果和微软的股票表现 => percent_change($AAPL, over=1y); percent_change($MSFT, over=1y)
    China GDP and PPP => series(NY.GDP.MKTP.CD, places=[CHN]); series(NY.GDP.MKTP.PP.CD, places=[CHN])
    100$ in euros => worth(100, USDEUR=X)
    what does the typical household earn in a year => MEHOINUSA646N
    how far did Tesla fall over 2022 => percent_change($TSLA[2022])
    when did gold rise over 2000 => first(GC=F > 2000)
    for us, what is the population of Spain => series(SP.POP.TOTL, places=[ESP])
    population for us, the uk and japan => series(SP.POP.TOTL, places=[USA, GBR, JPN])
    for us what is the population vs china => series(SP.POP.TOTL, places=[USA, CHN])`,
  'is read as an investor means it': `
    how has Tesla performed recently => percent_change($TSLA, over=1m)
    how much does the S&P 500 return in a year => refused
    how many euros per pound => GBPEUR=X
    is the pound up or down against the dollar => percent_change(GBPUSD=X[-1:], from=before)
    how much would it cost to buy a share of Target => $TGT
    are Apple and Tesla up today => percent_change($AAPL[-1:], from=before); percent_change($TSLA[-1:], from=before)
    how did Tesla and Apple do in 2020 => percent_change($TSLA[2020]); percent_change($AAPL[2020])
    how much is Tesla up since the start of 2020 => percent_change($TSLA[2020:], from=before)
    how much is Tesla up from last year => percent_change($TSLA, over=1y)
    $100 Canadian in US dollars => worth(100, CADUSD=X)
    how much is $500 Mexican pesos in dollars => worth(500, MXNUSD=X)
    when did Tesla fall below 200 => last($TSLA < 200 and lag($TSLA) >= 200)
    how much is the yen down from its peak => percent_change(JPYUSD=X, from=max)
    when did the yen fall to 155 => first(USDJPY=X >= 155)
    when did the Dow last fall more than 1000 points => last(diff(^DJI) < -1000)
    when did oil last go negative => last(CL=F < 0)
    when did Tesla last go up => last(pct($TSLA) > 0)
    how much did Tesla drop from its high to its low in 2022 => drawdown($TSLA[2022])
    which months did Tesla fall in 2022 => spells(pct(resample($TSLA[2022-01:2022-12], monthly)) < 0)
    how many up days did the Dow have in 2024 => count((pct(^DJI) > 0)[2024])`,
  'gets no other figure in its place': `
    which emerging market economies have the highest government debt => refused
    India GDP and per capita => refused
    cumulative GDP from 2020 to 2023 => refused
    convert 100 USD to ETH => refused
    is Apple bigger than Microsoft => refused
    what is €500 in 2010 worth in dollars now => refused
    which central banks cut rates in 2024 => refused
    has the gap between US and China GDP narrowed since 2010 => refused
    idaho falls unemployment rate => refused
    high point nc unemployment rate => refused
    defense spending percent of budget => refused
    where have prices increased the most => refused
    how many countries had life expectancy above 75 in both 2000 and 2021 => refused
    which spent more on R&D in its most recent fiscal year, Apple or Microsoft, and by how much => refused`,
  'is read with its whole number': `
    two thousand five hundred euros in yen => worth(2500, EURJPY=X)
    one hundred and fifty euros in yen => worth(150, EURJPY=X)
    one million five hundred thousand euros in yen => worth(1500000, EURJPY=X)
    two hundred fifty thousand euros in yen => worth(250000, EURJPY=X)
    unemployment in two thousand and eight => UNRATE[2008]
    between one hundred and two hundred euros in yen => refused
    u. s. d. to g. b. p. => USDGBP=X`,
  'lists values, and gives no one mean': `
    average gold price each month in 2024 => by(GC=F[2024], month, mean)
    五粮液2024年各月的平均收盘价 => by(000858.SZ[2024], month, mean)
    average wages trend since 2016 => CES0500000003[2016:]
    unemployment trend during the pandemic => UNRATE[2020-03:2023-05]`,
  'gets the figure that it names': `
    M2 growth in dollars => diff(M2SL, 1y)
    when did the ECB last cut rates => last(diff(series(WS_CBPOL, places=[EMU], latest=true)) < 0)
    when did the US central bank last cut rates => last(diff(DFEDTARU) < 0)
    when did the central bank last cut rates => last(diff(DFEDTARU) < 0)
    gold return last week => percent_change(GC=F[2025-06-09:2025-06-15], from=before)
    gold second highest year => top(by(GC=F, annual, max), 1, start=2)
    in 2000, what was $1000 of today's money worth => worth(1000, CPIAUCSL, 2025-06-16, 2000, currency=USD)
    in 2000 the 1000 USD worth today => worth(1000, CPIAUCSL, 2000, currency=USD)
    how many consecutive months has inflation been above 2% => last(spells(yoy(CPIAUCSL) > 2))
    how many consecutive months has inflation ever been above 2% => streak(yoy(CPIAUCSL) > 2)
    when did unemployment last hit 10% => last(beyond(UNRATE, 10))
    was unemployment higher in the 2000s than in the 2010s => value(UNRATE[2000-Q1:2009-Q4]) - value(UNRATE[2010-Q1:2019-Q4])
    did euro area inflation exceed 10% in 2022 => max(series(FP.CPI.TOTL.ZG, places=[EMU], latest=true)[2022])
    did India's GDP growth exceed 7% in 2023 => series(NY.GDP.MKTP.KD.ZG, places=[IND])[2023]
    did payrolls rise every month in 2024 => min(diff(PAYEMS)[2024])
    when was job growth last negative => last(diff(PAYEMS) < 0)
    what was the last year GDP growth was above 3% => last(annualized(resample(GDPC1, annual)) > 3)
    largest monthly change in payrolls => max(abs(diff(PAYEMS)))
    when did the yield curve turn positive => last(T10Y2Y > 0 and lag(T10Y2Y) <= 0)
    when did GDP last fall => last(diff(GDPC1) < 0)
    Tesla annual average return since 2018 => cagr($TSLA[2018:], from=first)
    GDP annual average growth 2010 to 2019 => cagr(GDPC1[2010:2019])
    last 30 days of gold and silver: which had the higher return => percent_change(GC=F[2025-05-18:], from=before); percent_change(SI=F[2025-05-18:], from=before)
    combined net income of Apple and Amazon in their latest fiscal years => $AAPL net income + $AMZN net income
    among Apple and Nike, which reported the highest diluted EPS for 2024 => $AAPL diluted EPS[2024]; $NKE diluted EPS[2024]
    rank Apple and Nike by net income in 2024 => $AAPL net income[2024]; $NKE net income[2024]
    which had higher net income in 2024, Apple or Nike, and by how much => ($AAPL net income - $NKE net income)[2024]
    Apple total assets in its latest 10-K => $AAPL total assets
    Apple earnings per share (EPS) in 2024 => $AAPL diluted EPS[2024]
    the five lowest 10-year yields of the current year => bottom(DGS10[2025], 5)
    highest price Apple reached on February 28, 2025 => series($AAPL, field=high)[2025-02-28]
    对比2024年黄金和白银的涨跌幅 => percent_change(GC=F[2024]); percent_change(SI=F[2024])
    特斯拉2024年涨跌幅超过5%的交易日有多少 => count((abs(pct($TSLA)) > 5)[2024])
    Amazon net income (or loss) in 2022 => $AMZN net income[2022]
    total GDP of all Baltic states in 2020 => across(series(NY.GDP.MKTP.CD, places=[EST, LVA, LTU])[2020], sum)
    national debt in the last 30 days => DEBTPENNY[2025-05-18:]
    how has gold performed vs silver => percent_change(GC=F, over=1y); percent_change(SI=F, over=1y)
    how did gold perform today => percent_change(GC=F[-1:], from=before)`,
};

for (const [name, cases] of Object.entries(CASES)) {
  const rows = cases
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' => '));
  test.each(rows)(`"%s" ${name}`, (words, formula) => expect(unquoted(words)).toBe(formula));
}

test('"euro countries" are the members of the euro area', () => {
  expect(unquoted('top euro countries by GDP')).toMatch(/^top\(series\(NY.GDP.MKTP.CD, places=\[AUT, BEL/);
});

test.each([
  ['2025-01-15', '2024-12-01'],
  ['2025-12-15', '2025-12-01'],
])('on %s, "this winter" is the one under way', (today, start) => {
  expect(readRequest('this winter', today).spans[0].facts.window.start).toBe(start);
});
