import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InvalidRequest } from '../../result/errors.js';

const MOST_REQUESTS = 2000;

export async function readRequests(file: string): Promise<string[]> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new InvalidRequest(`Cannot read ${file} (${code}).`);
  });
  const lines = legacyHookDecode(bytes)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/\s+/g, ' ').trim());
  const garbled = lines.findIndex((line) => /[\0\uFFFD]/.test(line));
  if (garbled >= 0)
    throw new InvalidRequest(`Line ${garbled + 1} of ${file} is not UTF-8 text. Save the file as UTF-8.`);
  const requests = lines.filter(Boolean);
  if (requests.length > 0 && requests.length <= MOST_REQUESTS) return requests;
  throw new InvalidRequest(`${file} has ${requests.length} requests. Give 1 to ${MOST_REQUESTS}, one a line.`);
}
