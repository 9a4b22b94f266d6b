import { INDEX, quantity } from '../units.js';
import { alike } from './rows.js';

export const UNCERTAINTY = [
  // As an index, it would be taken for prices, and "inflation" for its growth.
  ...alike(
    { unit: quantity('points'), also: 'index macroeconomic news and outlook' },
    { EMVMACROINFLATION: ['Equity market volatility tracker for inflation', 'inflation emv'] },
  ),
  ...alike(
    { frequency: 'daily', unit: INDEX },
    { USEPUINDXD: ['Economic policy uncertainty index', 'policy|economy uncertainty; epu'] },
  ),
  ...alike({ unit: INDEX }, { GEPUCURRENT: ['Global economic policy uncertainty index', 'global epu|uncertainty'] }),
  ...alike(
    { frequency: 'daily', unit: INDEX, also: 'cboe implied equity etf' },
    {
      VXDCLS: ['CBOE DJIA volatility index', 'vxd; djia|dow volatility|vix', 'jones'],
      RVXCLS: ['CBOE Russell 2000 volatility index', 'rvx; russell volatility|vix'],
      VXEEMCLS: ['CBOE emerging markets volatility index', 'vxeem; emerging volatility|vix'],
      VXAPLCLS: ['CBOE Apple VIX', 'vxapl; apple vix'],
      VXAZNCLS: ['CBOE Amazon VIX', 'vxazn; amazon vix'],
    },
  ),
  ...alike(
    { unit: INDEX, also: 'macroeconomic news and outlook' },
    {
      EMVOVERALLEMV: ['Equity market volatility tracker', 'emv tracker'],
      EMVIMMIGRATION: ['Equity market volatility tracker for immigration', 'immigration emv'],
      EMVMACROBUS: ['Equity market volatility tracker for business investment and sentiment'],
    },
  ),
  ...alike(
    { frequency: 'daily', unit: INDEX },
    {
      INFECTDISEMVTRACKD: [
        'Equity market volatility tracker for infectious disease',
        'infectious disease emv|volatility',
      ],
      WLEMUINDXD: [
        'Equity market uncertainty index',
        'stockmarket uncertainty; stockmarket economy uncertainty',
        'related',
      ],
    },
  ),
  ...alike(
    { unit: INDEX, also: 'economy categorical epu' },
    {
      EPUTRADE: ['Trade policy uncertainty index', 'trade|tariff uncertainty'],
      EPUMONETARY: ['Monetary policy uncertainty index', 'monetary uncertainty'],
      EPUFISCAL: ['Fiscal policy uncertainty index', 'fiscal uncertainty', 'taxes or spending'],
    },
  ),
  ...alike(
    { frequency: 'quarterly', unit: INDEX, area: 'WLD' },
    {
      WUIGLOBALWEIGHTAVG: ['World Uncertainty Index', 'wui; world uncertainty global gdp weighted average'],
      WUPI: ['World Pandemic Uncertainty Index', 'pandemic uncertainty'],
    },
  ),
  ...alike(
    { frequency: 'quarterly', unit: INDEX },
    { USEPUFEARINDX: ['Migration fear index', 'migration|immigration fear'] },
  ),
  ...alike(
    { unit: quantity('probability'), also: 'stlouis fed' },
    { STLPPM: ['Price pressures measure'], STLPPMDEF: ['Deflation probability'] },
  ),
];
