// Holds every catalog entry against the sources' own lists: check-catalog.ts FOLDER. docs/matching.md describes them.
import { checkFred } from './catalog/fred.js';
import { checkMarkets } from './catalog/markets.js';
import { checkWorld } from './catalog/world.js';

/** The counties have tens of thousands of ids that no table confirms. */
const MOST_LISTED = 700;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder of the reference tables.');

for (const [name, verdicts] of Object.entries({
  ...checkFred(folder),
  ...checkWorld(folder),
  ...checkMarkets(folder),
})) {
  const wrong = verdicts.filter((verdict) => verdict.wrong);
  const open = verdicts.filter((verdict) => !verdict.wrong && verdict.unconfirmed);
  const confirmed = verdicts.length - wrong.length - open.length;
  console.log(
    `${name}: ${verdicts.length} ids, ${confirmed} confirmed, ${open.length} unconfirmed, ${wrong.length} wrong`,
  );
  if (open.length > 0)
    console.log(
      `  unconfirmed: ${open
        .slice(0, MOST_LISTED)
        .map(({ id }) => id)
        .join(' ')}`,
    );
  for (const { id, title, wrong: problem } of wrong) console.log(`  WRONG: ${id} (${title}) ${problem}`);
  if (wrong.length > 0) process.exitCode = 1;
}
