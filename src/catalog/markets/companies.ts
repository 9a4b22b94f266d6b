import { eachName } from '../names.js';
import { exchangeOf } from './exchanges.js';
import { type Listed, listed } from './rows.js';

/** A title needs its legal form where the rest is everyday words. "Stock" does as well. */
const LEGAL_FORM = /^(.*) (?:Co|Ltd)$/;

function listingsOf(company: Listed): Listed[] {
  const [home = '', ...others] = company.id.split(',');
  const names = [company.names, LEGAL_FORM.exec(company.title)?.[1]?.concat(' stock|shares')].filter(Boolean).join(';');
  const on = (id: string): Listed => {
    const { currency, area, words } = exchangeOf(id);
    return { ...company, id, names, currency, area, also: `${company.also} ${words}` };
  };
  const secondary = (id: string): Listed => {
    const { place, area, words } = exchangeOf(id);
    // "China" is in too many names to choose a listing by.
    const choosing = [...words.split(' '), ...(area === 'CHN' ? [] : [`at${area.toLowerCase()}`])].join('|');
    return { ...on(id), title: `${company.title} (${place} listing)`, names: eachName(`${company.title};${names}`, choosing) };
  };
  return [{ ...on(home), alsoListed: others }, ...others.map(secondary)];
}

/** As `listed`, but an item may have several symbols, parted by commas. The name alone means the first: the home listing. */
export const companies = (table: string): Listed[] => listed('stock', table).flatMap(listingsOf);
