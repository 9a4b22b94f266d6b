import { nameOfArea, placeBesideTitle } from '../request/places/areas.js';
import type { Point, Series } from '../result/result.js';
import { groupBy } from '../series/group-by.js';
import { toDecimals } from '../series/numbers.js';

const MOST_PLACES = 10;
const MOST_SUBJECTS = 4;

function written(value: number, units: string): string {
  const rounded = /percent/i.test(units) && Math.abs(value) >= 0.1 ? toDecimals(value, 2) : value;
  return String(rounded).replace(/^-?\d{5,}/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','));
}

/** The latest actual value, then the furthest projection. */
function figures({ latest, dates, values, units, transform }: Series): string {
  const sinceBase = (value: number): string =>
    transform === 'rebase' ? `, ${value < 100 ? '' : '+'}${toDecimals(value - 100, 2)}%` : '';
  const at = ({ date, value }: Point): string =>
    `${written(value, units)} ${date.length === 10 ? 'on' : 'in'} ${date}${sinceBase(value)}`;
  const last = { date: dates.at(-1) as string, value: values.at(-1) as number };
  return [...(latest ? [at(latest)] : []), ...(latest?.date === last.date ? [] : [`projected ${at(last)}`])].join(', ');
}

function sentenceOf(places: Series[]): string {
  const [first] = places as [Series];
  const { title, units, vintage } = first;
  if (places.length === 1) {
    const place = placeBesideTitle(first);
    return `${title}${place ? `, ${place}` : ''}: ${figures(first)} (${units})${vintage ? `, as published on ${vintage}` : ''}.`;
  }
  const listed = places
    .slice(0, MOST_PLACES)
    .map((series) => `${nameOfArea(series.area ?? series.id)} ${figures(series)}`);
  return `${title}, in ${units}: ${listed.join('; ')}${places.length > MOST_PLACES ? `; and ${places.length - MOST_PLACES} more` : ''}.`;
}

/** States each subject's series, place, units, date and value. */
export function messageOf(all: Series[]): string {
  const subjects = groupBy(all, ({ id, title, units, vintage }) => [id, title, units, vintage].join());
  const sentences = [...subjects.values()].slice(0, MOST_SUBJECTS).map(sentenceOf);
  return `${sentences.join(' ')}${subjects.size > MOST_SUBJECTS ? ` ${subjects.size - MOST_SUBJECTS} more follow.` : ''}`;
}
