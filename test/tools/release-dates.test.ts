import { expect, test } from 'vitest';
import { readReleaseQuestion } from '../../src/answer/releases/route.js';
import { RELEASES } from '../../src/catalog/releases.js';
import { readRequest } from '../../src/request/request.js';
import { noted, useProduct } from '../support/product.js';
import { edited, status } from '../support/sources.js';
import { US_PUBLISHERS } from '../support/us-publishers.js';

// It is Monday 2025-06-16, 08:00 in New York.
const TODAY = '2025-06-16';
const CONTACT = { PLAINSERIES_CONTACT: 'someone@example.org' };
const product = useProduct({ hosts: US_PUBLISHERS });
const ask = (question, env = CONTACT) => product.call('ask', { question }, env);
const datesOf = ({ releases, message }) => releases?.map(({ date }) => date) ?? message;

test.each([
  'when did unemployment peak',
  'when was inflation above 5%',
  'when did inflation last meet 2%',
  'when will the Fed cut rates',
  'when was GDP first published',
  'latest jobs report',
  'last 3 CPI releases',
  'what will the next CPI be',
  'next GDP forecast',
  'GDP next year',
  'GDP calendar year 2024',
  'CPI to date',
  'inflation over time',
  'inflation this week',
  'fed funds rate at the last FOMC meeting',
  'I have a meeting next week. What is inflation?',
  'what is inflation and when is the next CPI',
  'next and last CPI',
  'what was CPI and when is it released',
  '失业率什么时候最高',
  '下次CPI会是多少',
])('"%s" is not about release dates', async (question) => {
  expect(await readReleaseQuestion(readRequest(question, TODAY))).toBeUndefined();
});

test.each([
  ['when is the next ECB meeting', 'not_found', '"ECB"'],
  ['when is UK CPI released', 'not_found', '"UK"'],
  ['when do retail sales come out', 'not_found', '"retail sales"'],
  ['when is the May JOLTS released', 'not_found', 'which period'],
  ['when did the March 2025 jobs report come out', 'no_data', 'off its usual schedule'],
  ['when did the February 2025 jobs report come out', 'no_data', 'off its usual schedule'],
  ['CPI release date in December 2025', 'no_data', 'not listed yet'],
  ['last FOMC meeting of 2027', 'no_data', 'not listed yet'],
  ['FOMC meetings in 2015', 'no_data', 'no longer listed'],
  ['CPI release date on June 31', 'invalid', 'no day'],
  ['CPI release date tomorrow in 2024', 'invalid', 'two different periods'],
])('"%s" is %s', async (question, verdict, words) => {
  expect(await ask(question)).toMatchObject({ status: verdict, message: expect.stringContaining(words) });
});

test.each([
  ['next jobs report', ['2025-07-04']],
  ["When's the next CPI print?", ['2025-06-16']],
  ['when was the last CPI report', ['2025-05-16']],
  ['when is GDP released in July', ['2025-07-27']],
  ['when does the July CPI come out', ['2025-08-16']],
  ['CPI release date for June 2025', ['2025-07-16']],
  ['CPI release date in July 2025', ['2025-07-16']],
  ['when is Q2 GDP published', ['2025-07-27']],
  ['next two Fed meetings', ['2025-06-20', '2025-07-09']],
  ['May FOMC meeting', ['2026-05-01']],
  ['when was the May FOMC meeting', ['2025-05-01']],
  ['first FOMC meeting of 2026', ['2026-01-08']],
  ['remaining FOMC meetings this year', ['2025-06-20', '2025-07-09', '2025-09-03', '2025-10-08', '2025-12-03']],
  ['FOMC meetings in August 2025', []],
  ['is there a Fed meeting on Friday', ['2025-06-20']],
  ["I'm a trader. When is the next FOMC meeting? Thanks!", ['2025-06-20']],
  ['next FOMC meeting after September', ['2025-10-08']],
  ['CPI release dates since May', ['2025-05-16', '2025-06-16']],
  ['FOMC meetings before August', ['2025-06-20', '2025-07-09']],
  ['what will be released next week', ['2025-06-27']],
  ['next CPI and GDP', ['2025-06-16', '2025-06-27']],
  ['what comes out this week', ['2025-06-16', '2025-06-19', '2025-06-20']],
  ['BEA releases next week', ['2025-06-27']],
  ['下次非农什么时候公布', ['2025-07-04']],
  ['美國7月CPI何時公佈？', ['2025-08-16']],
  ['明年1月美联储议息会议时间', ['2026-01-08']],
  ['下周公布哪些经济数据', ['2025-06-27']],
])('"%s" is %j', async (question, dates) => {
  expect(datesOf(await ask(question))).toEqual(dates);
});

test("times are New York's, in summer and in winter", async () => {
  const { releases, message } = await ask('GDP release dates from February to April 2025');
  expect(releases.map(({ time }) => time)).toEqual(['08:30 ET', '08:30 ET']);
  expect(releases[0]).toMatchObject({
    name: 'Gross Domestic Product',
    source: 'BEA',
    url: expect.stringContaining('bea.gov'),
  });
  expect(message).toContain('2025-02-27, 2025-04-27');
});

test('a list that runs out says so in its message', async () => {
  expect((await ask('CPI release schedule for 2025')).message).toMatch(/8 dates.*after 2025-08-16 are not listed yet/);
});

test('BLS is asked only with an address, which no other calendar is told', async () => {
  expect(await ask('next CPI', {})).toMatchObject({
    status: 'unavailable',
    message: expect.stringContaining('PLAINSERIES_CONTACT'),
  });
  expect(product.sources.log).toEqual([]);
  await ask('what comes out this week');
  const told = product.sources.log.filter(({ headers }) => headers['user-agent'].includes('someone@'));
  expect(told.map(({ url }) => new URL(url).host)).toEqual(['www.bls.gov']);
});

test('a calendar that cannot be read is named, and the others answer', async () => {
  product.sources.spoil(/bls/, status(403));
  const result = await ask('what comes out this week');
  expect(datesOf(result)).toEqual(['2025-06-20']);
  expect(result.message).toContain("BLS's calendar refused");
});

test('with a key, FRED gives the dates that BLS does not', async () => {
  const dates = ['2025-06-11', '2025-07-15'].map((date) => ({ release_id: 10, date }));
  product.sources.spoil(/release\/dates/, (response) => response.end(JSON.stringify({ release_dates: dates })));
  const result = await ask('next CPI', { FRED_API_KEY: 'made-up-key' });
  expect(result.releases).toMatchObject([{ date: '2025-07-15', source: 'FRED' }]);
  expect(noted(result, 'other_source')).toContain('FRED');
});

test.each([
  ['next FOMC meeting', edited('fomc-meeting__date">19', 'other">19')],
  ['next FOMC meeting', (response, { body }) => response.end(body.slice(0, body.indexOf('<h4>2026')))],
  ['next CPI', edited('US-Eastern', 'US-Pacific')],
  ['next CPI', (response, { body }) => response.end(body.slice(0, 400))],
  ['next GDP', edited('+00:00', '')],
])('a damaged calendar does not answer "%s" (%#)', async (question, spoil) => {
  product.sources.spoil(/gov/, spoil);
  expect((await ask(question, { ...CONTACT, PLAINSERIES_TIMEOUT_MS: '300' })).status).toBe('unavailable');
});

test('a calendar has no vintages', async () => {
  expect((await product.call('ask', { question: 'next CPI', as_of: '2025-01-02' })).status).toBe('invalid');
});

test.each(RELEASES)('what is offered for $title resolves', async ({ title, series }) => {
  expect((await readReleaseQuestion(readRequest(`next ${title}`, TODAY))).releases).toMatchObject([{ title }]);
  expect((await product.call('find_series', { query: series, tool: 'economic_series' })).status).toBe('ok');
  expect(product.sources.log).toEqual([]);
});
