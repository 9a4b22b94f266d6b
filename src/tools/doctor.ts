import type { Settings } from '../net/settings.js';
import type { Result } from '../result/result.js';
import { NAMED_SOURCES, SOURCE_NAMES, type SourceName } from '../result/sources.js';
import { SERIES_SOURCES, SOURCES } from '../sources/index.js';
import type { Probe } from '../sources/source.js';
import { createRunner } from './run.js';

export interface Finding {
  source: string;
  verdict: 'ok' | 'failed' | 'off';
  detail: string;
}

interface NamedProbe extends Probe {
  /** The one source that is left switched on for it. */
  name: SourceName;
  label: string;
  builtIn?: true;
}

const PROBES: NamedProbe[] = [
  ...SERIES_SOURCES.map(({ policy: { name }, probe, builtIn }) => ({
    ...probe,
    builtIn,
    name,
    label: SOURCE_NAMES[name].label,
  })),
  ...Object.entries(SOURCES).flatMap(([name, source]): NamedProbe[] => {
    if (!('calendar' in source)) return [];
    const { probe, needsAddress } = source.calendar;
    const call = { tool: 'ask', arguments: { question: `when was the last ${probe.event}` } } as const;
    return [
      { name: name as SourceName, label: probe.label, call, needsAddress, otherwise: 'Only release dates need it.' },
    ];
  }),
];

const PATIENCE_MS = 20_000;
/** What a failure says of the request, and of the sources that were switched off for the probe. */
const ASIDES = / The request means .*|[^.]*(?: is switched off here | could not stand in)[^.]*\./g;

function judge(probe: NamedProbe, { message, series, releases, notes }: Result): Finding {
  const { label: source, known, otherwise, unconfirmed } = probe;
  const value = known ? series?.[0]?.values[0] : releases?.[0]?.date;
  if (value === undefined) {
    const why = message.replace(ASIDES, '').trim();
    const advice = /HTTP|sent /.test(why) ? '' : ' Check the network, and set HTTPS_PROXY if you are behind a proxy.';
    return { source, verdict: 'failed', detail: `${why} ${otherwise}${advice}` };
  }
  if (!known) return { source, verdict: 'ok', detail: `It gave a date, ${value}.` };
  if (Math.abs(Number(value) - known.value) > known.within) {
    return {
      source,
      verdict: 'failed',
      detail: `It gave ${value} for ${known.what}, not about ${known.value}. Its format may have changed: do not rely on it, and please report this.`,
    };
  }
  const doubt = unconfirmed && notes?.some(({ code }) => code === 'units_unconfirmed') ? ` ${unconfirmed}` : '';
  return { source, verdict: 'ok', detail: `It gave ${value} for ${known.what}, as expected.${doubt}` };
}

/** The other sources are switched off, so that none can stand in for the one that is tried. */
async function examineOne(probe: NamedProbe, settings: Settings): Promise<Finding> {
  const { name, label, call, patienceMs = PATIENCE_MS } = probe;
  if (settings.disabled.includes(name))
    return { source: label, verdict: 'off', detail: 'PLAINSERIES_DISABLE switches it off.' };
  if (probe.needsAddress && !settings.contact?.includes('@'))
    return { source: label, verdict: 'off', detail: 'It needs your e-mail address in PLAINSERIES_CONTACT.' };
  const runner = createRunner({
    ...settings,
    cache: 'memory',
    timeoutMs: Math.min(settings.timeoutMs, patienceMs),
    disabled: NAMED_SOURCES.map(([other]) => other).filter((other) => other !== name),
  });
  const result = await runner.result(call.tool, call.arguments).finally(() => runner.close());
  return judge(probe, result as Result);
}

/** One small request to each source, past any cache. */
export const examine = (settings: Settings): Promise<Finding[]> =>
  Promise.all(
    PROBES.filter(({ builtIn = false }) => builtIn === settings.sample).map((probe) => examineOne(probe, settings)),
  );
