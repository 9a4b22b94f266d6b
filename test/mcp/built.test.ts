import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputSchema } from '../../src/mcp/output-schema.js';
import { saved } from '../../src/request/saved.js';
import { overStdio } from '../support/clients.js';
import { ROOT, useProduct } from '../support/product.js';

const product = useProduct({ realClock: true });

const QUESTIONS = ['round-1', 'round-10']
  .flatMap((round) =>
    readFileSync(join(ROOT, `eval/${round}.jsonl`), 'utf8')
      .trim()
      .split('\n'),
  )
  .filter((_, at) => at % 5 === 0)
  .map((line) => JSON.parse(line).question);

// The server does not check these results itself, and reads its tables as the build saved them.
test("the built server's `find_series` fits the output schema, and agrees with the source's", async () => {
  const env = { ...product.sources.env, PLAINSERIES_OFFLINE: '1' };
  const [client, runner, statuses] = [await overStdio(env), product.runner(env), new Set()];
  await client.listTools();
  for (const query of QUESTIONS) {
    const { structuredContent } = await client.callTool({ name: 'find_series', arguments: { query } });
    const { next, ...described } = structuredContent;
    expect(structuredContent).toEqual(await runner.result('find_series', { query }));
    // Parsing drops a key that the schema lacks.
    expect(outputSchema().parse(described)).toEqual(described);
    statuses.add(described.status);
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['ok', 'not_found']));
}, 60_000);

test.each([new Set(['a']), /a/, () => 1, Number.NaN])('%s, which JSON would spoil, cannot be saved', (value) => {
  expect(saved('spoilt', () => [{ value }])).toThrow('"value" cannot be saved');
});
