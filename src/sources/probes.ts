import type { SourceName } from '../net/settings.js';
import type { Call } from '../result/calls.js';
import { SOURCES } from './index.js';
import type { Probe } from './source.js';

export interface NamedProbe extends Probe {
  /** The one source that is left switched on for it. */
  name: SourceName;
  label: string;
  /** It answers only callers who give an e-mail address. */
  needsContact?: true;
}

const us = (series: string, period: string): Call => ({
  tool: 'economic_series',
  arguments: { series, start: period, end: period },
});

const calendar = (name: SourceName, label: string, event: string): NamedProbe => ({
  name,
  label,
  call: { tool: 'ask', arguments: { question: `when was the last ${event}` } },
  otherwise: 'Only release dates need it.',
});

export const PROBES: NamedProbe[] = [
  {
    name: 'fred',
    label: 'FRED',
    call: us('PAYEMS', '2019-12'),
    known: { what: 'US payrolls in 2019-12', value: 151_800, within: 1000 },
    otherwise: 'Most US series need it.',
  },
  ...Object.values(SOURCES).map(({ policy, label, probe }) => ({ ...probe, name: policy.name, label })),
  {
    name: 'yahoo',
    label: 'Yahoo Finance',
    // Bitcoin, because a share's past closes change with each split.
    call: { tool: 'price_history', arguments: { symbol: 'BTC-USD', start: '2020-03-12', end: '2020-03-12' } },
    known: { what: 'bitcoin on 2020-03-12', value: 4971, within: 50 },
    otherwise: 'It refuses some regions and networks. economic_series still has oil, gas and the S&P 500.',
  },
  {
    name: 'bls',
    label: 'BLS',
    call: us('UNRATE', '2020-04'),
    known: { what: 'US unemployment in 2020-04', value: 14.8, within: 0.2 },
    otherwise: 'It stands in for FRED on prices and jobs, 25 requests a day.',
  },
  {
    name: 'treasury',
    label: 'US Treasury',
    call: us('DGS10', '2025-12-19'),
    known: { what: 'the 10-year yield on 2025-12-19', value: 4.16, within: 0.001 },
    otherwise: 'It stands in for FRED on yields, and gives the daily debt.',
    patienceMs: 45_000,
  },
  {
    name: 'nyfed',
    label: 'New York Fed',
    call: us('FEDFUNDS', '2023-03'),
    known: { what: 'fed funds in 2023-03', value: 4.65, within: 0.001 },
    otherwise: 'It stands in for FRED on fed funds and SOFR.',
  },
  calendar('fed', 'FOMC calendar', 'FOMC meeting'),
  calendar('bea', 'BEA calendar', 'GDP release'),
  { ...calendar('bls', 'BLS calendar', 'jobs report'), needsContact: true },
];
