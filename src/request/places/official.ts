import type { Word } from '../word.js';

const set = (text: string): Set<string> => new Set(text.split(' '));

const FORMS = set(
  'republic rep kingdom state commonwealth principality union sultanate duchy confederation federation',
);
const QUALITIES = set(
  'arab bolivarian co cooperative dem democratic eastern fed federal federated federative former grand hashemite ' +
    'independent islamic operative oriental people plurinational socialist united yugoslav',
);

/** "German Democratic Republic" is no name of Germany. The words of each are sorted. */
const FORMER_STATES = new Set([
  'democratic german republic',
  'democratic people republic yemen',
  'arab republic yemen',
  'mexico state',
]);

export const isFormerState = (words: string[]): boolean =>
  FORMER_STATES.has(
    words
      .filter((word) => word !== 'of' && word !== 'the')
      .sort()
      .join(' '),
  );

/** Where two countries have one name, a word of the form of state tells them apart. */
const TOLD_APART: Record<string, Record<string, string>> = {
  korea: { democratic: 'PRK', dem: 'PRK', people: 'PRK' },
  congo: { democratic: 'COD', dem: 'COD' },
  china: { people: 'CHN' },
};

export const countryByForm = (form: string[], name: string[]): string | undefined =>
  Object.entries(TOLD_APART[name.join(' ')] ?? {}).find(([word]) => form.includes(word))?.[1];

/** The end of a form of state that starts at a word, such as "Federal Republic", or nothing if none does. */
export function endOfForm(words: Word[], from: number): number | undefined {
  let at = words[from]?.word === 'the' ? from + 1 : from;
  while (QUALITIES.has(words[at]?.word ?? '')) at++;
  // "United States" is a country, and "the European Union" no form of one.
  const isCountry = words[at]?.word === 'state' && words[at - 1]?.word === 'united';
  return FORMS.has(words[at]?.word ?? '') && !isCountry ? at + 1 : undefined;
}

/** Territories that are often written with their sovereign: "Macao, China". */
export const SOVEREIGNS: Record<string, string> = {
  HKG: 'CHN',
  MAC: 'CHN',
  TWN: 'CHN',
  ABW: 'NLD',
  CUW: 'NLD',
  SXM: 'NLD',
  MAF: 'FRA',
  NCL: 'FRA',
  PYF: 'FRA',
  GRL: 'DNK',
  FRO: 'DNK',
  PRI: 'USA',
  GUM: 'USA',
  VIR: 'USA',
  ASM: 'USA',
  MNP: 'USA',
  VGB: 'GBR',
  BMU: 'GBR',
  CYM: 'GBR',
  GIB: 'GBR',
};

const STATUSES = [['sar'], ['special', 'administrative', 'region'], ['province']];

/** The end of a territory's status that starts at a word, or nothing if none does. */
export function endOfStatus(words: Word[], from: number): number | undefined {
  const status = STATUSES.find((one) => one.every((word, at) => words[from + at]?.word === word));
  return status && from + status.length;
}
