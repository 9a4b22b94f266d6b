import { needsOf } from '../../plan/needs.js';
import type { Resolution } from '../../resolve/resolution.js';
import { NotFound } from '../../result/errors.js';
import { fredAbout } from '../../sources/fred/index.js';
import { SOURCES } from '../../sources/index.js';
import type { ToolContext } from '../context.js';
import { offeredOutlines, type SeriesOutline } from '../outline.js';
import { confirmedOutline } from './fred.js';
import { load } from './index.js';

/** What the source says of ids that no catalog holds. Yahoo and the OECD describe a series only along with its values. */
export async function confirm(resolution: Resolution, context: ToolContext): Promise<SeriesOutline[]> {
  const { target } = resolution;
  const { downloader, settings } = context;
  if (target.provider === 'fred') {
    return [
      confirmedOutline(target, (await downloader.get(fredAbout(target.id, undefined, settings.fredApiKey))).value),
    ];
  }
  const [need] = target.provider === 'world' ? needsOf(target) : [];
  const about = need && (await SOURCES[need.offerings[0].source].describe?.(need.subject.id, downloader));
  if (about && target.provider === 'world') return offeredOutlines(target, about);
  const { items } = await load(resolution, context);
  if (target.provider === 'outlook' && items.every(({ history }) => history.dates.length === 0))
    throw new NotFound('The Economic Outlook has no such measure for that place.');
  return items;
}
