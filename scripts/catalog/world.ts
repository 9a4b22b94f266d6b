import type { WorldEntry } from '../../src/catalog/entry.js';
import type { Offering } from '../../src/catalog/offering.js';
import { OUTLOOK_ENTRIES } from '../../src/catalog/outlook/index.js';
import { outlookOfferings } from '../../src/catalog/outlook/offerings.js';
import { WORLD_ENTRIES, worldOfferings } from '../../src/catalog/world/index.js';
import { AREAS, areaOf } from '../../src/request/places/areas.js';
import { SOURCE_NAMES, type SourceId } from '../../src/result/sources.js';
import { isPercentage } from '../../src/series/transform.js';
import { labelOf, type Unit } from '../../src/series/unit.js';
import { codeOf as bisCodeOf } from '../../src/sources/bis/load.js';
import { codesOf as eurostatCodesOf } from '../../src/sources/eurostat/load.js';
import { countryOf } from '../../src/sources/imf/data.js';
import type { Place } from '../../src/sources/source.js';
import { firstProblem, table, type Verdict } from './reference.js';

type Row = Record<'id' | 'code' | 'key' | 'name' | 'iso2' | 'iso3' | 'unit', string>;
type BisArea = Row & Record<'policyRate' | 'housePrices', object | null>;
type Check = (offering: Offering, entry: WorldEntry) => Pick<Verdict, 'wrong' | 'unconfirmed'>;

const UNLISTED = 'is not in the list';

function lacking({ areas }: Offering, has: (place: Place) => unknown): string | false {
  const missing = [...areas].filter((code) => !has({ code, iso2: areaOf(code)?.iso2 }));
  return missing.length > 0 && `does not have ${missing.join(' ')}`;
}

/** A source's name for a series holds its units. */
function otherUnits(name: string, isPercent: boolean, unit: Unit) {
  const { kind, priceBase, of } = unit;
  const differs =
    (isPercent && !isPercentage(kind)) ||
    (kind === 'money' && /chained|constant/i.test(name) !== Boolean(priceBase)) ||
    /(?:%|percent) of GDP/i.test(name) !== (of === 'GDP');
  return differs && `is "${name}", not in ${labelOf(unit)}`;
}

/** The World Bank's and the IMF's lists are whole, so an id that they lack is wrong. The others' are not. */
function checksFrom(folder: string): Partial<Record<SourceId, Check>> {
  const list = (path: string, key: keyof Row = 'code') => table<Row>(folder, `${path}.jsonl`, key);
  const [indicators, measures] = [list('worldbank/indicators', 'id'), list('oecd/eo-measures')];
  const [weo, weoAreas, priceAreas] = [list('imf/weo-indicators'), list('imf/weo-areas'), list('imf/cpi-areas')];
  const [items, hicpAreas, keys] = [
    list('eurostat/hicp-items'),
    list('eurostat/hicp-areas'),
    list('ecb/series', 'key'),
  ];
  const [flows, bisAreas] = [list('bis/dataflows', 'id'), table<BisArea>(folder, 'bis/areas.jsonl', 'code')];
  return {
    worldbank({ id }, entry) {
      if (id.startsWith('GOV_WGI_')) return { unconfirmed: 'is in another database than the list' };
      const name = indicators.get(id)?.name;
      return {
        wrong: name ? firstProblem(otherUnits(name, name.includes('%') && !/\d%/.test(name), entry.unit)) : UNLISTED,
      };
    },
    oecd({ id }, { unit: { kind } }) {
      const name = measures.get(id)?.name;
      const differs = name && /percent|growth/i.test(name) && !isPercentage(kind);
      return { wrong: firstProblem(!!differs && `is "${name}"`), unconfirmed: name ? undefined : UNLISTED };
    },
    imf(offering, entry) {
      if (offering.frequency !== 'annual')
        return { wrong: firstProblem(lacking(offering, (place) => priceAreas.has(countryOf(place)))) };
      const { name, unit } = weo.get(offering.id) ?? {};
      const units = name && otherUnits(name, unit === 'PT', offering.unit ?? entry.unit);
      const areas = lacking(offering, (place) => weoAreas.has(countryOf(place)));
      return { wrong: firstProblem(!name && UNLISTED, units, areas) };
    },
    bis(offering) {
      const column = ({ WS_CBPOL: 'policyRate', WS_SPP: 'housePrices' } as const)[offering.id];
      const areas = column && lacking(offering, (place) => bisAreas.get(bisCodeOf(place))?.[column]);
      const unconfirmed = column ? undefined : 'has no list of areas';
      return { wrong: firstProblem(!flows.has(offering.id) && UNLISTED, areas), unconfirmed };
    },
    eurostat(offering) {
      const item = new URLSearchParams(offering.key).get('coicop18');
      const areas = lacking(offering, (place) =>
        eurostatCodesOf(place, offering.id).every((geo) => hicpAreas.has(geo)),
      );
      const unconfirmed = item ? undefined : 'has no list of codes';
      return { wrong: firstProblem(item !== null && !items.has(item) && `has no item ${item}`, areas), unconfirmed };
    },
    ecb({ id, key }, { unit: { kind } }) {
      const { unit } = keys.get(id) ?? keys.get(key) ?? { unit: undefined };
      const differs = !!unit && unit.startsWith('PC') !== isPercentage(kind);
      return {
        wrong: firstProblem(differs && `is in ${unit}`),
        unconfirmed: unit === undefined ? UNLISTED : undefined,
      };
    },
  };
}

export function checkWorld(folder: string): Record<string, Verdict[]> {
  const checks = checksFrom(folder);
  const verdicts: Record<string, Map<string, Verdict>> = {};
  for (const [entries, offeringsOf] of [
    [WORLD_ENTRIES, worldOfferings],
    [OUTLOOK_ENTRIES, outlookOfferings],
  ] as const) {
    for (const entry of entries) {
      for (const offering of offeringsOf(entry.id, entry)) {
        const { id, key, source } = offering;
        const verdict = {
          id,
          title: entry.title,
          ...(checks[source]?.(offering, entry) ?? { unconfirmed: 'has no list' }),
        };
        const own = verdicts[SOURCE_NAMES[source].label] ?? new Map<string, Verdict>();
        // Several entries may offer one series. It counts once, and as wrong if any has it wrong.
        if (!own.get(`${id} ${key}`)?.wrong) own.set(`${id} ${key}`, verdict);
        verdicts[SOURCE_NAMES[source].label] = own;
      }
    }
  }
  const countries = table<Row>(folder, 'worldbank/countries.jsonl', 'iso3');
  return {
    ...Object.fromEntries(Object.entries(verdicts).map(([label, own]) => [label, [...own.values()]])),
    Places: AREAS.filter(({ iso2 }) => iso2).map(({ code, iso2, name }) => ({
      id: code,
      title: name,
      wrong: firstProblem(
        countries.get(code)?.iso2 !== iso2 && `has the code ${countries.get(code)?.iso2}, not ${iso2}`,
      ),
    })),
  };
}
