import { isState, isWithinUS, type Meaning } from '../request/places/area.js';
import { listOfAreas, nameOfArea } from '../request/places/areas.js';
import { placesListed } from '../request/places/list.js';
import { inYear } from '../request/places/memberships.js';
import { dateArgument } from '../request/window.js';
import type { DataCall } from '../result/calls.js';
import { InvalidRequest } from '../result/errors.js';
import type { Note } from '../result/result.js';
import { callWith, wordsOfCall } from './calls.js';
import { assumed } from './merge.js';
import { declined } from './no-match.js';
import type { Parse } from './parse.js';
import type { Refusal } from './refusal.js';
import { isDomestic } from './scopes.js';

const MOST_SPELT = 8;

/** Spelled so that it can be read no other way. */
const fullName = (code: string): string => (isState(code) ? `state of ${nameOfArea(code)}` : nameOfArea(code));

/** A homonym is settled when only one of its meanings is of the tool's sort: Georgia the state, or the country. */
function meaningOf({ codes, homonym, terse }: Meaning, wantsState: boolean): string[] | undefined {
  if (!homonym) return codes;
  if (codes.every((code) => isWithinUS(code) && !isState(code))) return undefined;
  const fitting = codes.filter((code) => isState(code) === wantsState);
  if (fitting.length === 1) return terse && wantsState ? undefined : fitting;
  return wantsState ? codes.slice(0, 1) : undefined;
}

/** A place as the call gives it, and the same call with another name there. */
interface Named {
  typed: string;
  meaning: Meaning | undefined;
  listed: boolean;
  replaced: (name: string) => DataCall;
}

function namedInList(call: DataCall): Named[] {
  const items = [...new Set('countries' in call.arguments ? call.arguments.countries : [])];
  return items.flatMap((typed, position) =>
    (placesListed(typed) ?? [undefined]).map((meaning, _, all) => ({
      typed,
      meaning,
      listed: true,
      replaced(name: string) {
        const names = all.flatMap((one) => (one === meaning ? name : (one?.codes ?? [])));
        return {
          ...call,
          arguments: { ...call.arguments, countries: items.toSpliced(position, 1, ...names) },
        } as DataCall;
      },
    })),
  );
}

function namedInWords(call: DataCall, { facts, request: { text } }: Parse): Named[] {
  return facts.places.map((place) => ({
    typed: text.slice(place.start, place.end),
    meaning: place,
    listed: false,
    replaced: (name) => callWith(call.tool, text.slice(0, place.start) + name + text.slice(place.end), call.arguments),
  }));
}

function choiceAmong(call: DataCall, parse: Parse, { typed, replaced }: Named, { codes, members }: Meaning): Refusal {
  const choices = codes.map((code) =>
    isDomestic(call) && !isWithinUS(code)
      ? callWith('world_economy', wordsOfCall(replaced(fullName(code))), call.arguments)
      : replaced(fullName(code)),
  );
  const names = [...codes.map(fullName), ...(members ? ['its countries one by one'] : [])];
  if (members) choices.push(replaced(`${typed} countries`));
  const meant = names.length > MOST_SPELT ? `any of ${names.length} places` : names.join(' or ');
  return declined({ parse }, `"${typed}" could mean ${meant}. Choose one.`, choices);
}

/** The areas that a call names, in its words or in `countries`. With `asMembers`, a region is its countries. */
export function areasOf(call: DataCall, parse: Parse, asMembers = false): { areas: string[]; notes: Note[] } | Refusal {
  const [inWords, inList, assumptions] = [new Set<string>(), new Set<string>(), new Set<string | undefined>()];
  const { today } = parse.request;
  const end = parse.facts.window?.end ?? dateArgument('end', call.arguments.end, today)?.end ?? today;
  for (const named of [...namedInWords(call, parse), ...namedInList(call)]) {
    const { typed, listed } = named;
    const meaning = named.meaning && inYear(named.meaning, Number(end.slice(0, 4)));
    if (!meaning)
      return declined(
        { parse },
        `"${typed}" is no country, region or group known here. Give a name or an ISO code, such as "Japan" or "JPN".`,
      );
    const members = asMembers ? meaning.members : undefined;
    const codes = members ?? meaningOf(meaning, isDomestic(call));
    if (!codes) return choiceAmong(call, parse, named, meaning);
    const convention = (codes.length > 1 && meaning.membership) || meaning.assumption;
    assumptions.add(
      meaning.homonym && !members ? `"${typed}" is read as the ${fullName(codes[0] as string)}.` : convention,
    );
    for (const code of codes) (listed ? inList : inWords).add(code);
  }
  if (inList.size > 0 && [...inWords].some((code) => !inList.has(code))) {
    throw new InvalidRequest(
      `The words name ${listOfAreas([...inWords])}, but \`countries\` does not. Give the places in one of them.`,
    );
  }
  return { areas: [...(inList.size > 0 ? inList : inWords)], notes: [...assumptions].flatMap(assumed) };
}

const LOCALITY = /^(?:county|parish|borough|city|town|township|village|metro|province|prefecture|region|district|zip)$/;

/** Whether the unknown words may name a town or a region. Without them the request would be for a wider place. */
export function mayLackPlace(
  { request: { words }, terms, spans }: Parse,
  isUnknown: (term: string) => boolean,
): boolean {
  return terms.some(({ word, start, end }) => {
    const isPlaced =
      words[start - 1]?.word === 'in' || spans.some(({ role, from }) => role === 'place' && from === end);
    const isNamed =
      /^\p{Lu}\p{Ll}/u.test(words[start]?.typed ?? '') || LOCALITY.test(word) || LOCALITY.test(words[end]?.word ?? '');
    return isUnknown(word) && (isPlaced || isNamed);
  });
}
