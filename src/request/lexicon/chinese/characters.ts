import { once } from '../../../words/once.js';
import { TRADITIONAL } from './traditional.js';

const simplified = once(() => new Map(TRADITIONAL.match(/\S\S/g)?.map((pair) => [pair[0], pair[1]])));

/** The lexicon is written in simplified characters. */
export const simplify = (text: string): string =>
  text.replace(/\p{sc=Han}/gu, (character) => simplified().get(character) ?? character);
