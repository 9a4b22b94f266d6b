// Scores the rounds of questions in eval/ by how each is read: eval.ts [--quiet] [FILE…]. docs/accuracy.md describes them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { mock } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readSettings } from '../src/net/settings.js';
import type { AnyResult } from '../src/render/describe.js';
import { createRunner } from '../src/tools/run.js';

interface Case {
  question: string;
  expect: 'answer' | 'refuse';
  /** As the product prints it. */
  formula?: string;
  ids?: string[];
  least?: number;
  areas?: string[];
  kinds?: string[];
  start?: string;
  end?: string;
}

/** The labels of "this year" and the like are for this day. */
const TODAY = '2026-12-31T12:00:00';
const FOLDER = fileURLToPath(new URL('../eval', import.meta.url));
/** The labels list no ids of these, so their series are judged by place, period and kind alone. */
const UNLABELLED = new Set(['Eurostat', 'ECB', 'IMF', 'BIS', 'US Treasury']);

const sameSymbol = (id: string): string => id.replace(/^(?=[A-Z]{3}=X$)/, 'USD');

function faultIn(
  { formula, ids, least = 1, areas, kinds, start, end }: Case,
  { series = [], figures = [], window, formula: read }: AnyResult,
): string | undefined {
  const judged = series.filter(({ source, id }) => !UNLABELLED.has(source) || id.endsWith('=X'));
  const places = new Set(series.flatMap(({ area }) => area ?? []));
  const faults = [
    formula && formula !== read && formula,
    ids && judged.some(({ id }) => !ids.map(sameSymbol).includes(sameSymbol(id))) && `ids ${ids.join()}`,
    series.length < least && places.size > 0 && `${least} series`,
    areas && places.size > 0 && [...places].sort().join() !== areas.toSorted().join() && `places ${areas.join()}`,
    kinds && !kinds.includes(figures[0]?.kind ?? '') && `kind ${kinds.join()}`,
    ((start && !window?.start?.startsWith(start)) || (end && !window?.end?.startsWith(end))) &&
      `window ${start} to ${end}`,
  ];
  return faults.find((fault) => typeof fault === 'string');
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { quiet: { type: 'boolean' } } });
const files = positionals.length > 0 ? positionals : readdirSync(FOLDER).map((name) => join(FOLDER, name));
mock.timers.enable({ apis: ['Date'], now: new Date(TODAY) });
const runner = createRunner(readSettings({}), { catalogsOnly: true });

for (const file of files) {
  const cases = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line): Case => JSON.parse(line));
  const counts = { right: 0, wrong: 0, missed: 0 };
  for (const one of cases) {
    const result = await runner.result('find_series', { query: one.question });
    if (result.status !== 'ok' && one.expect === 'refuse') continue;
    const fault = one.expect === 'refuse' ? 'a refusal' : faultIn(one, result);
    const verdict = result.status !== 'ok' ? 'missed' : fault ? 'wrong' : 'right';
    counts[verdict] += 1;
    if (verdict !== 'right' && !values.quiet)
      console.log(
        `${verdict}\t${one.question}\t${verdict === 'wrong' ? `wanted ${fault}; got ` : ''}${result.formula ?? result.message}`,
      );
  }
  const answerable = cases.filter(({ expect }) => expect === 'answer').length;
  console.log(
    `${basename(file)}: ${cases.length} questions, ${counts.wrong} wrong, ${counts.right} of ${answerable} answered (${((100 * counts.right) / answerable).toFixed(1)}%)`,
  );
}
