import { expect, test } from 'vitest';
import { fitted, MOST_TOKENS, tokensOf } from '../../src/mcp/fit.js';
import { answer, counted, madeUp, RESULTS } from '../support/results.js';

const notesOf = ({ notes }) => notes.map(({ text }) => text).join(' ');

test('a reply that fits is left alone', () => {
  expect(fitted(RESULTS.g20)).toBe(RESULTS.g20);
});

test('a long series keeps its newest rows whole, under one true note', () => {
  const values = counted(5000, (at) => 100.25 + at);
  const dividends = ['2010-02-01', '2023-09-01'].map((date) => ({ date, value: 1 }));
  const notes = [{ code: 'truncated', text: 'Only the newest 5000 of 9000 values are listed.' }];
  const reply = fitted(
    answer('', [madeUp('A', '2010-01-01', 'daily', values, { open: values, dividends })], { notes }),
  );
  const [{ dates, open, ...series }] = reply.series;
  expect(tokensOf(reply)).toBeGreaterThan(MOST_TOKENS - 50);
  expect(tokensOf(reply)).toBeLessThanOrEqual(MOST_TOKENS);
  expect([open, series.values]).toEqual([values.slice(-dates.length), values.slice(-dates.length)]);
  expect(series.dividends).toEqual(dividends.slice(1));
  expect(notesOf(reply).match(/newest \d+/g)).toEqual([`newest ${dates.length}`]);
});

test('of very many places, the figures outlast the series', () => {
  const series = counted(220, (at) => madeUp(`P${at}`, '2020', 'annual', [at]));
  const figures = series.map(({ id, values: [value] }) => ({ kind: 'value', id, value, units: 'Percent' }));
  const reply = fitted(answer('', series, { figures }));
  expect(tokensOf(reply)).toBeLessThanOrEqual(MOST_TOKENS);
  expect(reply.figures).toEqual(figures);
  expect(notesOf(reply)).toContain(`Only the first ${reply.series.length} of 220 series`);
});
