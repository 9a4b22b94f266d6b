import type { Place } from '../request/facts.js';
import { isState } from '../request/places/area.js';
import { nameOfArea } from '../request/places/areas.js';
import { placeNamed } from '../request/places/gazetteer.js';
import { translate } from '../request/translate.js';
import type { DataCall } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { callWith, wordsOfCall } from './calls.js';
import { assumed } from './merge.js';
import type { Parse } from './parse.js';
import type { Refusal } from './refusal.js';
import { declined } from './refuse.js';

type Meaning = Pick<Place, 'codes' | 'homonym' | 'terse'>;

/** Spelled so that it can be read no other way. */
const fullName = (code: string): string => (isState(code) ? `state of ${nameOfArea(code)}` : nameOfArea(code));

/** A homonym is settled when only one of its meanings is of the tool's sort: Georgia the state, or the country. */
function meaningOf({ codes, homonym, terse }: Meaning, wantsState: boolean): string[] | undefined {
  if (!homonym) return codes;
  const fitting = codes.filter((code) => isState(code) === wantsState);
  if (fitting.length === 1) return terse && wantsState ? undefined : fitting;
  return wantsState ? codes.slice(0, 1) : undefined;
}

function meaningOfItem(item: string): Meaning | undefined {
  const text = item.normalize('NFKC');
  return placeNamed(
    translate(text)
      .map(({ english, start, end }) => english ?? text.slice(start, end))
      .join(' '),
  );
}

/** The areas that a call names, in its words or in `countries`. */
export function areasOf(call: DataCall, parse: Parse): { areas: string[]; notes: Note[] } | Refusal {
  const wantsState = call.tool === 'economic_series';
  const items = 'countries' in call.arguments ? (call.arguments.countries ?? []) : [];
  const { text } = parse.request;
  const named = [
    ...parse.facts.places.map((place) => ({
      typed: text.slice(place.start, place.end),
      meaning: place as Meaning | undefined,
      listed: false,
      replaced: (name: string) =>
        callWith(call.tool, text.slice(0, place.start) + name + text.slice(place.end), call.arguments),
    })),
    ...items.map((typed) => ({
      typed,
      meaning: meaningOfItem(typed),
      listed: true,
      replaced: (name: string) =>
        ({
          ...call,
          arguments: { ...call.arguments, countries: items.map((item) => (item === typed ? name : item)) },
        }) as DataCall,
    })),
  ];
  const [inWords, inList, notes] = [new Set<string>(), new Set<string>(), [] as Note[]];
  for (const { typed, meaning, listed, replaced } of named) {
    if (!meaning)
      return declined(
        { parse },
        `"${typed}" is no country, region or group known here. Give a name or an ISO code, such as "Japan" or "JPN".`,
      );
    const codes = meaningOf(meaning, wantsState);
    if (!codes) {
      const choices = meaning.codes.map((code) =>
        wantsState && !isState(code)
          ? callWith('world_economy', wordsOfCall(replaced(fullName(code))), call.arguments)
          : replaced(fullName(code)),
      );
      return declined(
        { parse },
        `"${typed}" could mean ${meaning.codes.map(fullName).join(' or ')}. Choose one.`,
        choices,
      );
    }
    if (meaning.homonym) notes.push(...assumed(`"${typed}" is read as the ${fullName(codes[0] as string)}.`));
    for (const code of codes) (listed ? inList : inWords).add(code);
  }
  if (inList.size > 0 && [...inWords].some((code) => !inList.has(code))) {
    throw new InvalidRequest(
      `The words name ${[...inWords].map(nameOfArea).join(', ')}, but \`countries\` does not. Give the places in one of them.`,
    );
  }
  const areas = [...(inList.size > 0 ? inList : inWords)];
  // "Texas, US" is Texas.
  return { areas: areas.some(isState) && wantsState ? areas.filter((code) => code !== 'USA') : areas, notes };
}
