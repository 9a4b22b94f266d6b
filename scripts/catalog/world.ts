import { OUTLOOK_ENTRIES } from '../../src/catalog/outlook/index.js';
import { WORLD_ENTRIES } from '../../src/catalog/world/index.js';
import { AREAS } from '../../src/request/places/areas.js';
import { isPercentage } from '../../src/series/transform.js';
import { isReal } from '../../src/series/units.js';
import { firstProblem, table, type Verdict } from './reference.js';

type Row = Record<'id' | 'code' | 'name' | 'iso2' | 'iso3', string>;

const UNLISTED = 'is not in the list';

/** The World Bank's lists are whole, so an id that they lack is wrong. The OECD's is not. */
export function checkWorld(folder: string): Record<string, Verdict[]> {
  const indicators = table<Row>(folder, 'worldbank/indicators.jsonl', 'id');
  const measures = table<Row>(folder, 'oecd/eo-measures.jsonl', 'code');
  const countries = table<Row>(folder, 'worldbank/countries.jsonl', 'iso3');
  return {
    'World Bank': WORLD_ENTRIES.filter(({ id, recent }) => id !== recent).map(({ id, title, kind, units }) => {
      const name = indicators.get(id)?.name;
      if (!name) return { id, title, wrong: UNLISTED };
      const differs =
        (name.includes('%') && !/\d%/.test(name) && !isPercentage(kind)) ||
        (kind === 'money' && (name.includes('%') || isReal(name) !== isReal(units))) ||
        /% of GDP/.test(name) !== /percent of GDP/.test(units);
      return { id, title, wrong: firstProblem(differs && `is "${name}", not in ${units}`) };
    }),
    'OECD Outlook': OUTLOOK_ENTRIES.map(({ id, title, kind }) => {
      const name = measures.get(id)?.name;
      const differs = name && /percent|growth/i.test(name) && !isPercentage(kind);
      return { id, title, wrong: firstProblem(!!differs && `is "${name}"`), unconfirmed: name ? undefined : UNLISTED };
    }),
    Places: AREAS.filter(({ iso2 }) => iso2).map(({ code, iso2, name }) => ({
      id: code,
      title: name,
      wrong: firstProblem(
        countries.get(code)?.iso2 !== iso2 && `has the code ${countries.get(code)?.iso2}, not ${iso2}`,
      ),
    })),
  };
}
