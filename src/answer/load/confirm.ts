import type { Resolution } from '../../resolve/resolution.js';
import { NotFound } from '../../result/errors.js';
import { fredAbout } from '../../sources/fred/index.js';
import { oneIndicator } from '../../sources/worldbank/index.js';
import type { ToolContext } from '../context.js';
import type { Outline } from '../outline.js';
import { confirmedOutline } from './fred.js';
import { load } from './index.js';
import { namedOutline } from './worldbank.js';

/** What the source says of ids that no catalog holds. Yahoo and the OECD describe a series only along with its values. */
export async function confirm(resolution: Resolution, context: ToolContext): Promise<Outline[]> {
  const { target } = resolution;
  const { downloader, settings } = context;
  if (target.provider === 'fred') {
    return [
      confirmedOutline(target, (await downloader.get(fredAbout(target.id, undefined, settings.fredApiKey))).value),
    ];
  }
  if (target.provider === 'worldbank') {
    const name = (await downloader.get(oneIndicator(target.id))).value.find(({ id }) => id === target.id)?.name;
    if (!name) throw new NotFound(`The World Bank does not know the indicator ${target.id}.`);
    return (target.ranking ? [undefined] : target.areas).map((area) => namedOutline(target, name, area));
  }
  const { items } = await load(resolution, context);
  if (target.provider === 'outlook' && items.every(({ history }) => history.dates.length === 0))
    throw new NotFound('The Economic Outlook has no such measure for that place.');
  return items;
}
