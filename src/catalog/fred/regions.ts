import { INDEX } from '../units.js';
import { series } from './series.js';

export const REGIONAL_PRICES = ['Northeast', 'Midwest', 'South', 'West'].map((region, at) =>
  series({
    id: `CUUR0${at + 1}00SA0`,
    title: `CPI in the ${region}`,
    unit: INDEX,
    names: `${region} inflation`,
    also: 'region census price consumer urban items bls',
  }),
);
