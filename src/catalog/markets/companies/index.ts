import { eachName } from '../../names.js';
import { exchangeOf } from '../exchanges.js';
import { type Company, type Listed, listed } from '../rows.js';
import { CHINA } from './china.js';
import { EUROPE } from './europe.js';
import { REST_OF_WORLD } from './rest-of-world.js';
import { TAIWAN } from './taiwan.js';
import { US_CONSUMER } from './us-consumer.js';
import { US_FINANCE } from './us-finance.js';
import { US_HEALTH } from './us-health.js';
import { US_INDUSTRY } from './us-industry.js';
import { US_OTHER } from './us-other.js';
import { US_TECHNOLOGY } from './us-technology.js';
import { US_TRADED } from './us-traded.js';

/** A title needs its legal form where the rest is everyday words. "Stock" does as well. */
const LEGAL_FORM = /^(.*) (?:Co|Ltd)$/;

function listingsOf(company: Company): Listed[] {
  const { symbol, title, also = '', listings = [] } = company;
  const names = [company.names, LEGAL_FORM.exec(title)?.[1]?.concat(' stock|shares')].filter(Boolean).join(';');
  const on = (id: string): Listed => {
    const { words } = exchangeOf(id);
    return listed('stock', { symbol: id, title, names, also: `${also} ${words}` });
  };
  const secondary = (id: string): Listed => {
    const { place, area, words } = exchangeOf(id);
    const own = `${title};${names}`;
    return {
      ...on(id),
      title: `${title} (${place} listing)`,
      names: eachName(own, words.replaceAll(' ', '|')),
      // "China" is in too many names to choose a listing by.
      inContext: area === 'CHN' ? undefined : { oneOf: [area], names: own },
    };
  };
  return [{ ...on(symbol), alsoListed: listings }, ...listings.map(secondary)];
}

export const COMPANIES: Listed[] = [
  // United States
  ...US_TECHNOLOGY,
  ...US_FINANCE,
  ...US_HEALTH,
  ...US_CONSUMER,
  ...US_INDUSTRY,
  ...US_OTHER,
  // Elsewhere
  ...CHINA,
  ...TAIWAN,
  ...US_TRADED,
  ...EUROPE,
  ...REST_OF_WORLD,
].flatMap(listingsOf);
