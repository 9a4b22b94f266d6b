import { expect, onTestFinished, test } from 'vitest';
import { run, useProduct } from '../support/product.js';
import { startReplica } from '../support/replica.js';

const product = useProduct({ realClock: true });
const TOKEN = 'made-up-token-0123456789';

const PROGRAM = `
import json, sys, urllib.error, pandas
base, token = sys.argv[1:]
def read(query, **options):
    return pandas.read_csv(f"{base}?{query}&format=csv", storage_options={"Authorization": f"Bearer {token}"}, **options)
long = read("q=unemployment+rate+since+2020", parse_dates=["date"])
wide = read("q=population+of+Japan+and+Germany+since+2023&wide", index_col="date")
try:
    read("q=interest+rates")
except urllib.error.HTTPError as error:
    refused = error.code
print(json.dumps([len(long), str(long.date[0].date()), long.value[1], wide.iloc[:, 0].tolist(), wide.iloc[:, 1].isna().tolist(), refused]))
`;

test('pandas reads the data URL, and raises on a refusal', async () => {
  const { url, stop } = await startReplica({ ...product.sources.env, PLAINSERIES_TOKEN: TOKEN }, []);
  onTestFinished(stop);
  const args = ['-c', PROGRAM, new URL('/ask', url).href, TOKEN];
  const { stdout, stderr } = await run(process.env.PYTHON ?? '/usr/bin/python3', args);
  expect(JSON.parse(stdout || 'null'), stderr).toEqual([65, '2020-01-01', 4.125, [13, 14], [false, true], 422]);
});
