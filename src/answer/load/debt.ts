import type { DailyDebt } from '../../catalog/fred/daily-debt.js';
import { callWith } from '../../resolve/calls.js';
import type { Resolution, TargetOf } from '../../resolve/resolution.js';
import { InvalidRequest } from '../../result/errors.js';
import { dailyDebt } from '../../sources/treasury/debt.js';
import type { ToolContext } from '../context.js';
import { fredOutline } from '../outline.js';
import { withoutFutureRows } from './future-rows.js';
import { type LoadOutcome, staleNotes } from './loaded.js';

/** The Treasury's daily debt, which FRED does not have. */
export async function loadDebt(
  { field, quarterly }: DailyDebt,
  { target, window, call }: Resolution<TargetOf<'fred'>>,
  { downloader, now, today }: ToolContext,
): Promise<LoadOutcome> {
  const longer = callWith('economic_series', quarterly, { ...call.arguments, ...window, frequency: undefined });
  if (target.vintage)
    throw new InvalidRequest('The daily debt has no vintages. Leave `as_of` out, or ask for the quarterly series.', {
      next: [longer],
    });
  const fetched = await downloader.get(dailyDebt(field));
  const { dates, values, isCut } = fetched.value;
  const { history, notes } = withoutFutureRows({ frequency: 'daily', dates, values }, today);
  return {
    items: [
      {
        ...fredOutline(target),
        history,
        aggregate: 'end',
        fields: { retrieved_at: fetched.retrievedAt },
        startsBecause: `The quarterly series, ${quarterly}, goes further back.`,
        cut: isCut || undefined,
      },
    ],
    notes: [...staleNotes(fetched, now), ...notes],
    next: window.start && window.start < (dates[0] ?? '') ? [longer] : [],
  };
}
