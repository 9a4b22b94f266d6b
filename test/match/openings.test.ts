import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grammarOf } from '../../src/request/recognisers/grammar.js';
import { openingsOf } from '../../src/request/recognisers/openings.js';
import { lineOf, rule } from '../../src/request/recognisers/rule.js';
import { wordsOf } from '../../src/request/words.js';
import { TODAY } from './helpers.js';

test.each([
  ['yoy|year on year', ['yoy ', 'year ']],
  ['(?:the )?average', ['avera', 'the ']],
  ['(?<!last |past )s?ma(?= \\d)', ['ma ', 'sma ']],
  ['[yq]td', ['ytd ', 'qtd ']],
  ['up\\w*|\\+', ['up ', 'up', '+ ']],
  ['(?:\\S+ ){1,3}ago', ['']],
])('a match of %s starts with one of %j', (pattern, openings) => {
  expect(openingsOf(pattern)).toEqual(openings);
});

test('a grammar finds all that its rules find', () => {
  const atom = fc.constantFrom('a', 'b', 'ab', 'aba', ' ', 'a ', '\\d', '\\S', '.', '[ab]', '[^a]', '\\w');
  const quantifier = fc.constantFrom('', '', '', '?', '*', '+', '{2}', '{0,2}', '+?');
  const { choices } = fc.letrec((tie) => ({
    piece: fc.oneof(
      { maxDepth: 2 },
      fc.tuple(atom, quantifier).map((parts) => parts.join('')),
      fc
        .tuple(fc.constantFrom('(', '(?:'), tie('choices'), quantifier)
        .map(([open, inner, by]) => [open, inner, ')', by].join('')),
      fc.tuple(fc.constantFrom('?=', '?!', '?<=', '?<!'), atom).map(([look, inner]) => `(${look}${inner})`),
    ),
    choices: fc
      .array(fc.array(tie('piece'), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((all) => all.map((pieces) => pieces.join('')).join('|')),
  }));
  const text = fc.array(fc.constantFrom('a', 'b', 'ab', 'ba', 'aa', 'abab', 'abaaba', '1', '12'), { maxLength: 3 });
  let matched = 0;
  fc.assert(
    fc.property(choices, text, (pattern, words) => {
      const one = rule('unit', pattern, {});
      const line = lineOf(wordsOf(words.join(' ')), TODAY);
      matched += one(line).length;
      expect(grammarOf('made up', [one])(line)).toEqual(one(line));
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(matched).toBeGreaterThan(500);
});
