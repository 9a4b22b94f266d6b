import { fromArchive, part, type Stretch, stepsBack, yearOf } from '../publisher.js';
import { decade, YEARS_A_REQUEST } from './api.js';

const NOTICE =
  'BLS.gov cannot vouch for the data or analyses derived from these data after the data have been retrieved from BLS.gov.';

export const load = fromArchive(({ key: code = '', frequency }) => ({
  since: '1913-01-01',
  newestFirst: true,
  mostYears: 4 * YEARS_A_REQUEST,
  notice: NOTICE,
  // Decades count back from this year, so that most questions need one, and all share the same replies.
  parts: ({ first, last }, today) =>
    stepsBack({ first, last: yearOf(today) }, YEARS_A_REQUEST)
      .filter((end) => end - YEARS_A_REQUEST < last)
      .map((end) => part([decade(code, frequency, end, end < yearOf(today))], ([only]) => only as Stretch)),
}));
