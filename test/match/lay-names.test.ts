import { describe, expect, test } from 'vitest';
import { readSettings } from '../../src/net/settings.js';
import { createRunner } from '../../src/tools/run.js';
import { rows } from './helpers.js';

const runner = createRunner(readSettings({ PLAINSERIES_OFFLINE: '1' }), { catalogsOnly: true });

/** The ids, then any places but the US. */
async function readingOf(query) {
  const { series = [] } = await runner.result('find_series', { query });
  const ids = new Set(series.map(({ id }) => id));
  const areas = new Set(series.map(({ area }) => area).filter((area) => area && area !== 'USA'));
  return [...ids, ...areas].join(' ');
}

test.each([
  'how many Indians live in Canada',
  'how many Chinese tourists visited Japan',
  'Japanese investment in India',
  'Syrian refugees in Turkey',
  'how many American tourists are there',
  'how much does the US owe China',
  'how much do Canadians owe',
  '在日本的中国人有多少',
  'how many people in India have no toilet',
  'Indian population US',
  'tourists from China',
  'Zoom pricing',
  'Oil change price',
  'how much is a house in Japan',
  'rain in Spain today',
  'how big is Apple',
  'how big is Texas',
  'south pole population',
])('%s gives no series', async (words) => {
  expect(await readingOf(words)).toBe('');
});

describe.each(
  Object.entries({
    peoples: `
      what percentage of Icelanders use the internet = IT.NET.USER.ZS ISL
      how many Israelis are there = SP.POP.TOTL ISR
      how long do Spaniards live = SP.DYN.LE00.IN ESP
      Turks and Caicos population = SP.POP.TOTL TCA
      how much carbon does the average Australian emit = EN.GHG.CO2.PC.CE.AR5 AUS
      is Japanese inflation higher than in Germany = FP.CPI.TOTL.ZG JPN DEU
      DE vs FR gdp growth = NY.GDP.MKTP.KD.ZG DEU FRA`,
    directions: `
      how many Syrian refugees are there = SM.POP.RHCR.EO SYR
      remittances from the US = BM.TRF.PWKR.CD.DT
      refugees from Sudan = SM.POP.RHCR.EO SDN
      yen rate in india = JPYINR=X
      us dollar to indian money = USDINR=X
      US foreign aid = DC.ODA.TOTL.CD
      India foreign aid = DT.ODA.ODAT.CD IND`,
    'everyday verbs': `
      how many tourists arrived in France = ST.INT.ARVL FRA
      what share of Indians live in villages = SP.RUR.TOTL.ZS IND
      how much does Greece owe = GC.DOD.TOTL.GD.ZS GRC
      how big is Canada = AG.SRF.TOTL.K2 CAN
      stock market size of India = CM.MKT.LCAP.CD IND
      how many people are looking for work = UNEMPLOY
      how much do Americans save = PSAVERT`,
    'words that matching drops': `
      openings / unemployed, Mar 2022 = JTSJOL UNEMPLOY
      available jobs = JTSJOL
      latest available jobs report = PAYEMS
      UR Oct09 = UNRATE
      RUT 2022 return = ^RUT`,
    Chinese: `
      小爱同学，今天金价多少 = GC=F
      美国2020年失业率是多少？请只回答数字 = UNRATE
      中国有多少人 = SP.POP.TOTL CHN
      今天大盘怎么样 = 000001.SS
      美股大盘 = ^GSPC`,
  }),
)('%s', (_, table) => {
  test.each(rows(table))('%s is %s', async (words, expected) => {
    expect(await readingOf(words)).toBe(expected);
  });
});
