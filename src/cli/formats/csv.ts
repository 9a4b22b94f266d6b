import { renderCsv } from '../../render/csv.js';
import { hasValues } from '../../render/describe.js';
import { writeView } from '../screen/view.js';
import type { Writer } from './format.js';

/** Only data goes to stdout. The sentence and the caveats go to stderr, where they are still seen. */
export const writeCsv: Writer = ({ series = [], ...rest }) => {
  if (rest.status === 'ok') process.stdout.write(renderCsv(series.filter(hasValues)));
  writeView(process.stderr, rest);
};
