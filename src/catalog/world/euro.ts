import type { WorldEntry } from '../entry.js';
import { areaSet, assuming, type Offering } from '../offering.js';
import { EUROS, inScale, LOCAL_CURRENCY, PERCENT, real, YEARLY_CHANGE } from '../units.js';
import { EURO_SHARED } from './coverage.js';
import { indicator } from './indicator.js';
import { ecb, eurostat, worldBank } from './offerings.js';

const EURIBOR = Object.entries({ '1-month': '1MD_', '3-month': '3MD_', '6-month': '6MD_', '12-month': '1YD_' }).map(
  ([term, code]) => {
    const offering = ecb(`FM.M.U2.EUR.RT.MM.EURIBOR${code}.HSTA`, {
      shared: EURO_SHARED,
      since: '1999-01-01',
      notes: [assuming('Monthly averages: the ECB publishes no daily fixing.')],
    });
    return indicator({
      id: offering.id,
      title: `${term} Euribor`,
      unit: PERCENT,
      also: 'interest interbank euro',
      home: 'EMU',
      offerings: [offering],
      ...(code === '3MD_' && { assumes: 'euribor', assumption: 'Three months. Also: 1, 6 and 12 months.' }),
    });
  },
);

const curve = (bonds: 'A' | 'C', code: string): Offering =>
  ecb(`YC.B.U2.EUR.4F.G_N_${bonds}.SV_C_YM.SR_${code}`, {
    notes: [
      assuming(
        `The ECB's curve, fitted to ${bonds === 'A' ? 'AAA-rated' : 'all'} euro area government bonds. It is no one country's bond.`,
      ),
    ],
  });

/** Not what a member means by its own yield, so these are not shared. The euro area's plain ten years is the OECD's. */
const YIELDS = ['3M', '1Y', '2Y', '5Y', '10Y', '20Y', '30Y'].map((code) => {
  const term = code.toLowerCase();
  const names = code === '10Y' ? `${term} aaa|curve|spot` : `${term} aaa|curve|spot|yield|treasury|bond`;
  const title = `${code.replace('Y', '-year').replace('M', '-month')} AAA government bond yield`;
  return indicator({
    id: curve('A', code).id,
    title,
    unit: PERCENT,
    names,
    also: 'government interest rated euro centralbank',
    offerings: [curve('A', code)],
  });
});

const money = (item: string, type: string, suffix: string): Offering =>
  ecb(`BSI.M.U2.Y.V.${item}0.X.${type}.U2.2300.Z01.${suffix}`, { adjusted: true });
const MONEY_WORDS = 'money supply stock monetary centralbank euro';

const ofChina = (id: string, more?: Partial<Offering>): Offering =>
  worldBank(id, {
    areas: areaSet('CHN'),
    notes: [assuming("The World Bank's broad money, which for China is M2.")],
    ...more,
  });
const ELSEWHERE: Record<string, [stock: Offering[], growth: Offering[]]> = {
  M2: [[ofChina('FM.LBL.BMNY.CN', { unit: LOCAL_CURRENCY })], [ofChina('FM.LBL.BMNY.ZG')]],
};

/** The ECB's own growth rates leave out new members and reclassifications, which the stocks do not. */
const MONEY = ['M1', 'M2', 'M3'].flatMap((item) => {
  const [stock, growth] = [money(item, '1', 'E'), money(item, 'I', 'A')];
  const [stocks = [], growths = []] = ELSEWHERE[item] ?? [];
  // The euro area's "money supply" is M3.
  const inEuroArea = (names: string) => (item === 'M3' ? { oneOf: ['EMU'], names } : undefined);
  return [
    indicator({
      id: stock.id,
      title: `${item} money stock`,
      unit: EUROS,
      names: item,
      inContext: inEuroArea('broad|supply money'),
      also: MONEY_WORDS,
      offerings: [stock, ...stocks],
    }),
    indicator({
      id: growth.id,
      title: `${item} growth`,
      unit: YEARLY_CHANGE,
      names: `${item} growth`,
      inContext: inEuroArea('broad|supply money growth'),
      also: MONEY_WORDS,
      offerings: [growth, ...growths],
    }),
  ];
});

const output = (unit: string): Offering[] => [
  eurostat('namq_10_gdp', `freq=Q&unit=${unit}&s_adj=SCA&na_item=B1GQ`, { adjusted: true, aggregate: 'sum' }),
];

export const EURO: WorldEntry[] = [
  indicator({
    id: 'EST.B.EU000A2X2A25.WT',
    title: 'Euro short-term rate (€STR)',
    unit: PERCENT,
    names: 'estr|ester; euro shortterm rate; euro shortterm rate volume weighted trimmed mean',
    also: 'interest overnight centralbank',
    home: 'EMU',
    offerings: [ecb('EST.B.EU000A2X2A25.WT', { shared: EURO_SHARED })],
  }),
  indicator({
    id: 'GDP in euros',
    title: 'GDP in euros',
    unit: inScale('million', EUROS),
    names: 'gdp eur',
    also: 'nominal',
    offerings: output('CP_MEUR'),
  }),
  indicator({
    id: 'Real GDP in euros',
    title: 'Real GDP in euros',
    unit: inScale('million', real(EUROS, { method: 'chained', period: '2020' })),
    names: 'real gdp eur',
    offerings: output('CLV20_MEUR'),
  }),
  ...EURIBOR,
  ...YIELDS,
  ...MONEY,
];
