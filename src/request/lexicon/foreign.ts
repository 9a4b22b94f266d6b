import { split } from '../../words/index.js';

/** Common words of questions in other languages of the Latin script. They only choose the text of a refusal. */
export const FOREIGN_WORDS = new Set(
  split(`
    cual cuanto cuales fue del el los las tasa precio desempleo inflacion paro que como
    quel quelle quels combien est etait taux prix chomage du des le les une
    wie hoch ist war der die das arbeitslosenquote inflationsrate preis welche viel
    qual quanto foi taxa preco desemprego inflacao della tasso prezzo disoccupazione inflazione
    wat hoeveel het werkloosheid berapa harga tingkat
    pib bip
  `),
);
