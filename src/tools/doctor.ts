import type { Settings, SourceName } from '../net/settings.js';
import type { DataCall } from '../result/calls.js';
import type { Result } from '../result/result.js';
import { createRunner } from './run.js';

interface Probe {
  name: SourceName;
  source: string;
  call: DataCall;
  /** What the call must give. `within` allows for revisions. */
  known: { what: string; value: number; within: number };
  /** What is lost without this source, and what to do. */
  otherwise: string;
}

export interface Finding {
  source: string;
  verdict: 'ok' | 'failed' | 'off';
  detail: string;
}

const PATIENCE_MS = 20_000;
const NETWORK = 'Check the network, and set HTTPS_PROXY if you are behind a proxy.';

const PROBES: Probe[] = [
  {
    name: 'fred',
    source: 'FRED',
    call: { tool: 'economic_series', arguments: { series: 'UNRATE', start: '2009-10', end: '2009-10' } },
    known: { what: 'US unemployment in 2009-10', value: 10, within: 0.2 },
    otherwise: `economic_series needs it. ${NETWORK}`,
  },
  {
    name: 'worldbank',
    source: 'World Bank',
    call: { tool: 'world_economy', arguments: { indicator: 'Japan inflation in 2022' } },
    known: { what: "Japan's inflation in 2022", value: 2.5, within: 0.1 },
    otherwise: `world_economy needs it. ${NETWORK}`,
  },
  {
    name: 'oecd',
    source: 'OECD',
    call: { tool: 'economic_outlook', arguments: { measures: ['South Korea inflation in 2024'] } },
    known: { what: "South Korea's inflation in 2024", value: 2.3, within: 0.1 },
    otherwise:
      'economic_outlook and monthly world data need it. It allows 60 downloads an hour, and none through a VPN.',
  },
  {
    name: 'ecb',
    source: 'ECB',
    call: { tool: 'price_history', arguments: { symbol: 'EURUSD=X', start: '2025-10-01', end: '2025-10-01' } },
    known: { what: 'EUR/USD on 2025-10-01', value: 1.1724, within: 0.0001 },
    otherwise: `Exchange rates need it. ${NETWORK}`,
  },
  {
    name: 'yahoo',
    source: 'Yahoo Finance',
    // Bitcoin, because a share's past closes change with each split.
    call: { tool: 'price_history', arguments: { symbol: 'BTC-USD', start: '2020-03-12', end: '2020-03-12' } },
    known: { what: 'bitcoin on 2020-03-12', value: 4971, within: 50 },
    otherwise: 'It refuses some regions and networks. economic_series still has oil, gas and the S&P 500.',
  },
];

function judge({ source, known, otherwise }: Probe, { message, series, notes }: Result): Finding {
  const value = series?.[0]?.values[0];
  if (value === undefined)
    return { source, verdict: 'failed', detail: `${message.replace(/ The request means .*/, '')} ${otherwise}` };
  if (Math.abs(value - known.value) > known.within) {
    return {
      source,
      verdict: 'failed',
      detail: `It gave ${value} for ${known.what}, not about ${known.value}. Its format may have changed: do not rely on it, and please report this.`,
    };
  }
  const unconfirmed = notes?.some(({ code }) => code === 'units_unconfirmed')
    ? ' Titles and units could not be fetched; FRED_API_KEY would mend that.'
    : '';
  return { source, verdict: 'ok', detail: `It gave ${value} for ${known.what}, as expected.${unconfirmed}` };
}

/** One small request to each source, past any cache. */
export async function examine(settings: Settings): Promise<Finding[]> {
  const runner = createRunner({ ...settings, cache: 'memory', timeoutMs: Math.min(settings.timeoutMs, PATIENCE_MS) });
  return Promise.all(
    PROBES.map(async (probe): Promise<Finding> => {
      const { name, source, call } = probe;
      if (settings.disabled.includes(name))
        return { source, verdict: 'off', detail: 'PLAINSERIES_DISABLE switches it off.' };
      return judge(probe, (await runner.result(call.tool, call.arguments)) as Result);
    }),
  ).finally(() => runner.close());
}
