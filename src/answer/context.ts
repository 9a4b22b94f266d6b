import type { Settings } from '../net/settings.js';
import type { Downloader } from '../net/types.js';

/** What one tool call may use of the world outside. */
export interface ToolContext {
  downloader: Downloader;
  settings: Settings;
  now: Date;
  /** The date of `now` on the user's clock. */
  today: string;
  /** No source is to be searched for words that the catalogs lack. */
  catalogsOnly: boolean;
  /** True over MCP: a reply keeps the newest 500 observations, or up to 5,000 with a larger `last`. */
  capObservations: boolean;
  /** For a chart or a sheet: `ask` lists every value of the window, and not only the newest. */
  wholeWindow: boolean;
  /** For a chart: a formula's few numbers come with the values that they were read from. */
  charted: boolean;
}
