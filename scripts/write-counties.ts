// Writes the counties' names and FIPS codes from us-atlas, which has them from the Census Bureau.
import { readFileSync, writeFileSync } from 'node:fs';
import { fipsOfState, STATES } from '../src/request/places/states.js';

interface County {
  id: string;
  properties: { name: string };
}

const atlas = JSON.parse(readFileSync(new URL(import.meta.resolve('us-atlas/counties-10m.json')), 'utf8'));
const counties = (atlas.objects.counties.geometries as County[]).sort((a, b) => a.id.localeCompare(b.id));

const LINE = /\S.{0,113}(?:\||$)/g;

// DC is its own only county, and is served as a state.
const states = STATES.filter(({ code }) => code !== 'US-DC').map(({ code }) => {
  const own = counties.filter(({ id }) => id.startsWith(fipsOfState(code)));
  const list = own.map(({ id, properties }) => `${id.slice(2)} ${properties.name}`).join('|');
  return `  ${code.slice(3)}: \`\n    ${list.match(LINE)?.join('\n    ')}\`,\n`;
});

writeFileSync(
  new URL('../src/request/places/county-names.ts', import.meta.url),
  `// Written by \`npm run counties\`, from us-atlas.

/** By state: each county's number within it, and its name without "County". */
export const COUNTY_NAMES: Record<string, string> = {
${states.join('')}};
`,
);
