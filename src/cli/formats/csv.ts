import { renderCsv } from '../../render/csv.js';
import { writeView } from '../screen/view.js';
import type { Writer } from './format.js';

/** Only data goes to stdout. The sentence and the caveats go to stderr, where they are still seen. */
export const csvWriter =
  (wide: boolean): Writer =>
  (result) => {
    if (result.status === 'ok') process.stdout.write(renderCsv(result, wide));
    // A wide sheet has no room for its sources.
    const series = wide ? result.series?.map((one) => ({ ...one, dates: [], values: [], stats: undefined })) : [];
    return writeView(process.stderr, { ...result, series, releases: [], figures: [] });
  };
