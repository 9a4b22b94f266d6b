import { lastDay } from '../../series/calendar.js';
import { periodAt, timeOf } from '../chart/time.js';
import type { ChartOptions, Span } from '../chart/types.js';

const PERIOD = '(\\d{4}(?:-Q[1-4]|(?:-\\d\\d){1,2})?)';
const ZOOM = new RegExp(`^${PERIOD}\\.\\.${PERIOD}$`);

/** What mail and chat programs add to a link. */
const TRACKING =
  /^(?:utm_\w+|(?:fb|g|d|y|tw|tt)clid|msclkid|[gw]braid|mc_[ce]id|igshid|mkt_tok|_hs(?:enc|mi)|_g[al])$/i;

export const untracked = (parameters: URLSearchParams): URLSearchParams =>
  new URLSearchParams([...parameters].filter(([name]) => !TRACKING.test(name)));

/** Reads "2008..2010", whose ends are both included. */
export function readZoom(text: string): Span | undefined {
  const [, from, to] = ZOOM.exec(text.trim().toUpperCase()) ?? [];
  const span: Span | undefined = from && to ? [timeOf(from), Date.parse(lastDay(to))] : undefined;
  return span && span[0] < span[1] ? span : undefined;
}

/** An address's parameters, with what a reader has done to the chart. */
export function withView(given: URLSearchParams, { zoom, hidden = [], recessions }: ChartOptions): URLSearchParams {
  const parameters = untracked(given);
  for (const name of ['zoom', 'hide', 'recessions']) parameters.delete(name);
  if (zoom) parameters.set('zoom', zoom.map((time) => periodAt(time, 'daily')).join('..'));
  for (const name of hidden) parameters.append('hide', name);
  if (recessions !== undefined) parameters.set('recessions', String(recessions));
  return parameters;
}
