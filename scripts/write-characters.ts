// Writes the table of traditional characters from OpenCC's dictionaries, which are too large to load at run time.
import { writeFileSync } from 'node:fs';
import { Converter } from 'opencc-js';

const [FIRST, LAST] = [0x4e00, 0x9fff];
const PAIRS_PER_LINE = 22;

const characters = Array.from({ length: LAST - FIRST + 1 }, (_, at) => String.fromCodePoint(FIRST + at));
const common = new Set(characters);
const converters = (['t', 'tw', 'hk'] as const).map((from) => Converter({ from, to: 'cn' }));

const pairs = characters.flatMap((character) => {
  const simple = converters.map((convert) => convert(character)).find((other) => other !== character);
  return simple && common.has(simple) ? [[character, simple]] : [];
});
// Folding twice must change nothing: 麼 becomes 么, so 么 stays, though Taiwan writes it for 幺.
const simplified = new Set(pairs.map(([, simple]) => simple));
const kept = pairs.filter(([character]) => !simplified.has(character)).map((pair) => pair.join(''));

const lines = Array.from({ length: Math.ceil(kept.length / PAIRS_PER_LINE) }, (_, at) =>
  kept.slice(at * PAIRS_PER_LINE, (at + 1) * PAIRS_PER_LINE).join(' '),
);

writeFileSync(
  new URL('../src/request/lexicon/chinese/traditional.ts', import.meta.url),
  `// Written by scripts/write-characters.ts from the dictionaries of OpenCC (Apache-2.0).

/** Each pair is a traditional character and then its simplified form. */
export const TRADITIONAL = \`
${lines.join('\n')}
\`;
`,
);
