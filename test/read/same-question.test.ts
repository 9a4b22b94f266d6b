// Talk around a question, or another spelling of it, must leave its formula as it is.
import { expect, test } from 'vitest';
import { REFUSED, unquoted } from '../support/formulas.js';

const QUESTIONS = [
  'What was the US unemployment rate in 2020?',
  'How much did the S&P 500 rise in 2021?',
  'What was the average CPI inflation from 2010 to 2019?',
  'Did the US economy shrink in 2009?',
  'How has the DAX done so far this year?',
];

test.each([
  'Hi! @',
  'Hi Max, @',
  'First, @',
  'Wow. @',
  'So, @',
  'Cool. @',
  "What's up? @",
  'Got a min? @',
  'Real quick: @',
  'Compute: @',
  'And hey Google, @',
  '@ (approx.)',
  'At a high level, @',
  'Give it to me straight: @',
  '@ All the best!',
  '@ Much appreciated.',
  '@ I need it today.',
  '@ Thanks a million!',
])('"%s" changes nothing', (talk) => {
  expect(QUESTIONS.map((question) => unquoted(talk.replace('@', question)))).toEqual(QUESTIONS.map(unquoted));
});

test.each([
  ["How's the DAX doing this year?", 'How is the DAX doing this year?'],
  ["WHAT'S THE UNEMPLOYMENT RATE IN AMERICA?", 'US unemployment rate'],
  ['What Was The Average Core CPI From 2010 To 2019', 'average core CPI from 2010 to 2019'],
  ['Query: corn price', 'corn price'],
  ['the top EUR/USD in 2019', 'the highest EUR/USD in 2019'],
  ["Export Japan's GDP for 2015", 'Japan GDP in 2015'],
  ['Create the unemployment rate for 2015', 'unemployment rate in 2015'],
  ['hi, gold price', 'gold price'],
  ['HI unemployment rate', 'Hawaii unemployment rate'],
  ['OK unemployment rate', 'Oklahoma unemployment rate'],
  ['gbp 500k in eur', 'GBP 500k in EUR'],
  ['Convert 0.35 BTC to EUR', '0.35 BTC in EUR'],
  ["Return AAPL's closing price on 2023-06-30", 'AAPL close on 2023-06-30'],
  ["Return Japan's GDP for 2020.", 'Japan GDP in 2020'],
  ['I need the average initial claims in 2020', 'average initial claims in 2020'],
  ['My user would like the CAGR of United States real GDP from 1990 to 2019', 'CAGR of real GDP from 1990 to 2019'],
  ["Chile's exports in current United States dollars for 2021", "Chile's exports in current US dollars for 2021"],
  ["From 1990 to 2012, what was Nigeria's GDP growth?", "What was Nigeria's GDP growth from 1990 to 2012?"],
  ['from 2010 to 2023, adjust $250 for inflation', 'adjust $250 for inflation from 2010 to 2023'],
  ['$25 in 1969 money. What is that in 2023?', '$25 in 1969 in 2023 dollars'],
  ['core CPI inflation in 2023: min, max and mean', 'min, max and mean of core CPI inflation in 2023'],
])('"%s" is "%s"', (words, plain) => {
  expect(unquoted(plain)).not.toBe(REFUSED);
  expect(unquoted(words)).toBe(unquoted(plain));
});
