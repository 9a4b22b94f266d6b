import type { Frequency, Observations } from '../../series/types.js';
import { part, stepsBack, type Twin, yearOf } from '../fred/twin.js';
import { decade, YEARS_A_REQUEST } from './api.js';
import { blsCode } from './pairs.js';

const NOTICE =
  'BLS.gov cannot vouch for the data or analyses derived from these data after the data have been retrieved from BLS.gov.';

export function blsTwin(id: string, frequency: Frequency): Twin | undefined {
  const code = blsCode(id);
  if (!code) return undefined;
  return {
    source: 'BLS',
    url: `https://data.bls.gov/timeseries/${code}`,
    frequency,
    firstYear: 1913,
    mostYears: 4 * YEARS_A_REQUEST,
    notice: NOTICE,
    // Decades count back from this year, so that most questions need one, and all share the same replies.
    parts: ({ first, last }, today) =>
      stepsBack({ first, last: yearOf(today) }, YEARS_A_REQUEST)
        .filter((end) => end - YEARS_A_REQUEST < last)
        .map((end) => part([decade(code, frequency, end, end < yearOf(today))], ([only]) => only as Observations)),
  };
}
