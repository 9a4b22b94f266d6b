import type { Naming } from '../catalog/entry.js';
import type { Request } from '../request/request.js';
import type { Catalog } from '../words/index.js';
import type { Parse } from './parse.js';
import type { Title } from './titles.js';

/** One catalog, and what it takes for an entry of it to answer. */
export interface Searchable<Entry extends Naming> {
  catalog: Catalog<Entry>;
  /** Whether the entry's numbers can be what the kind words and the facts ask for. */
  accepts(entry: Entry, kinds: string[], parse: Parse): boolean;
  /** The request as one of the source's own titles, if it is written like one. */
  titleOf?(request: Request): Title<Entry> | undefined;
}
