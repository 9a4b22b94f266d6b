// What each place puts into the patterns of ids, and where the patterns fail.
import { isState } from '../../../request/places/area.js';
import { divisionOf, metroOf } from '../../../request/places/metros.js';
import { fipsOfState, postalOfFips } from '../../../request/places/states.js';
import type { Level } from './family.js';
import {
  annualCpiAreas,
  caseShillerCities,
  countyStems,
  cpiAreas,
  metroStems,
  populationStems,
} from './listed-parts.js';

type Parts = Record<string, string | undefined>;

/** Parts that are a place's own number. Only FRED's title shows that an id made from one is that place's. */
export const NUMBERED = /\{(?:fips|number|bea|cbsa|fhfa)\}/;

/** The BEA joins each of these independent cities to its county, and Kalawao to Maui, under a code of its own. */
const MERGED = Object.entries({
  15901: '009 005',
  51901: '003 540',
  51903: '005 580',
  51907: '015 790 820',
  51911: '031 680',
  51913: '035 640',
  51918: '053 570 730',
  51919: '059 600 610',
  51921: '069 840',
  51923: '081 595',
  51929: '089 690',
  51931: '095 830',
  51933: '121 750',
  51939: '143 590',
  51941: '149 670',
  51942: '153 683 685',
  51944: '161 775',
  51945: '163 530 678',
  51947: '165 660',
  51949: '175 620',
  51951: '177 630',
  51953: '191 520',
  51955: '195 720',
  51958: '199 735',
}).map(([code, numbers]) => ({ code, members: numbers.split(' ').map((number) => `US-${code.slice(0, 2)}${number}`) }));

export const mergedAreaOf = (county: string): (typeof MERGED)[number] | undefined =>
  MERGED.find(({ members }) => members.includes(county));

const WITH_CONDOS = /^(?:NY|LX|CH|BO|SF)$/;
const WITHOUT_TIERS = /^(?:DA|DE|CR|CE)$/;

function metroParts(code: string): Parts {
  const [metro, cbsa] = [metroOf(code), code.slice('US-M'.length)];
  if (!metro || metro.isDivision) return { fhfa: cbsa };
  const caseShiller = caseShillerCities().get(cbsa);
  return {
    cbsa,
    bea: cbsa,
    fhfa: divisionOf(metro) ? undefined : cbsa,
    stem: metroStems().get(cbsa),
    population: populationStems().get(cbsa),
    cpi: cpiAreas().get(cbsa),
    annualCpi: annualCpiAreas().get(cbsa),
    caseShiller,
    condos: WITH_CONDOS.test(caseShiller ?? '') ? caseShiller : undefined,
    tiers: WITHOUT_TIERS.test(caseShiller ?? '') ? undefined : caseShiller,
  };
}

function countyParts(code: string): Parts {
  const fips = code.slice('US-'.length);
  const [number, bea] = [String(Number(fips)), mergedAreaOf(code) ? undefined : fips];
  return { ST: postalOfFips(fips), fips, number, bea, stem: countyStems().get(fips) };
}

const PARTS: Record<Level, (code: string) => Parts> = {
  state: (code) => ({ ST: code.slice('US-'.length), fips: fipsOfState(code) }),
  county: countyParts,
  metro: metroParts,
  city: (code) => (code === 'US-C35620' ? { ces: '3693561' } : {}),
};

export const levelOf = (code: string): Level =>
  isState(code) ? 'state' : code.startsWith('US-M') ? 'metro' : code.startsWith('US-C') ? 'city' : 'county';

export const partsOf = (code: string): Parts => PARTS[levelOf(code)](code);

/** Ids that break their pattern, because another series had the id first. */
const IRREGULAR = new Map([['NCOTOT', 'NCOTOTL']]);

/** Five states have no minimum wage law, and three count builders only along with miners. Cleveland's permits ended in 2023. */
const MISSING = /^(?:STTMINWG(?:AL|LA|MS|SC|TN)|(?:DC|DE|HI)CONS|CLEV439BP\w+)$/;

/** Nothing, if the place has no such series. */
export function idFrom(pattern: string, parts: Parts): string | undefined {
  const id = pattern.replace(/\{(\w+)\}/g, (whole, part: string) => parts[part] ?? whole);
  return id.includes('{') || MISSING.test(id) ? undefined : (IRREGULAR.get(id) ?? id);
}

/** The id that an irregular one would have had. */
export const regularId = (id: string): string => [...IRREGULAR].find(([, own]) => own === id)?.[0] ?? id;
