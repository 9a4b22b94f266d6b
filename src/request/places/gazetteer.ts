import { split } from '../../words/index.js';
import { once } from '../../words/once.js';
import { saved } from '../saved.js';
import { type Meaning, meaningOfCode } from './area.js';
import { AREAS } from './areas.js';
import { GROUPS, membersOf } from './groups.js';
import { ISO_COUNTRIES, TERRITORIES } from './iso.js';
import { clubOf } from './memberships.js';
import { REGIONS } from './regions.js';

export interface Name {
  meaning: Meaning;
  adjective?: boolean;
  /** It names a place only before "countries" or the like. */
  qualifier?: boolean;
  /** It is spelled with a comma, which elsewhere parts two places. */
  hasComma?: boolean;
}

/** As tables and maps clip them. They count only within a name. */
const SAME_WORDS = new Map(
  Object.entries({
    and: '&',
    st: 'saint',
    republic: 'rep repub',
    democratic: 'dem',
    island: 'is isd isl',
    equatorial: 'eq equat',
    herzegovina: 'herz',
    barbuda: 'barb',
    faroe: 'faeroe',
  }).flatMap(([word, others]) => others.split(' ').map((other) => [other, word])),
);

export const keyOf = (words: string[]): string =>
  words
    .filter((word) => word !== 'the')
    .map((word) => SAME_WORDS.get(word) ?? word)
    .join(' ');

const listed = saved('gazetteer', () => {
  const names = new Map<string, Name>();
  const prefixes = new Set<string>();

  /** The name's record, which is `fresh` if it had none. */
  function enter(spelling: string, fresh: Name): Name {
    const words = keyOf(split(spelling)).split(' ');
    const name = names.get(words.join(' ')) ?? fresh;
    names.set(words.join(' '), name);
    if (spelling.includes(',')) name.hasComma = true;
    for (let count = 1; count <= words.length; count++) prefixes.add(words.slice(0, count).join(' '));
    return name;
  }

  function addArea(code: string, spellings: string[], adjective?: true): void {
    for (const spelling of spellings) {
      const name = enter(spelling, {
        meaning: { ...meaningOfCode(code), members: membersOf(code), club: clubOf(code, spelling) },
        adjective,
      });
      if (!name.meaning.codes.includes(code)) name.meaning = { codes: [...name.meaning.codes, code], homonym: true };
    }
  }

  for (const { code, name, aliases, adjectives } of AREAS) {
    addArea(code, [name, ...aliases]);
    // Plurals are folded, but not after an i: "Israelis".
    addArea(code, [...adjectives, ...adjectives.filter((one) => one.endsWith('i')).map((one) => `${one}s`)], true);
  }
  for (const { code, names: spellings } of ISO_COUNTRIES) addArea(code, spellings);
  for (const group of [...REGIONS, ...GROUPS]) {
    const members = group.members.split(' ');
    const [first = ''] = group.names?.split(';') ?? [];
    const meaning = {
      codes: members,
      homonym: false,
      members,
      club: clubOf(first, first),
      assumption: group.assumption,
    };
    for (const spelling of group.names?.split(';') ?? []) enter(spelling, { meaning }).meaning.members = members;
    for (const spelling of group.qualifiers?.split(';') ?? []) enter(spelling, { meaning, qualifier: true });
  }
  return { names: [...names], prefixes: [...prefixes] };
});

export const gazetteer = once(() => ({ names: new Map(listed().names), prefixes: new Set(listed().prefixes) }));

/** The words of places' names, for mending and correcting. Small territories and long club names hold too many ordinary ones. */
export const placeWords = once(() => new Set(wordsOfPlaces()));

const wordsOfPlaces = saved('words of places', () => {
  const areas = AREAS.filter((area) => !TERRITORIES.includes(area));
  const groups = [...REGIONS, ...GROUPS].flatMap(({ names }) => names?.split('; ') ?? []);
  const spellings = areas.flatMap(({ name, aliases, adjectives }) => [name, ...aliases, ...adjectives]);
  return [...split([...spellings, ...groups.filter((name) => !name.includes(' '))].join(' ')), 'usa'];
});
