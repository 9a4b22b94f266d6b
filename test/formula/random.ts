// Random formulas. Most are well formed, and many of those are still refused.

const PERIODS = ['2021', '2022', '2023', '2022-Q2', '2023-03', '2022-06-15', '2023-01-01'];
const RANGES = ['2021:2023', '2022:', ':2023', '2021-06:2023-02', '2022-02-10:2023-11-20', '-12:', '-300:', '-1'];
const LENGTHS = ['1', '3', '12', '"1y"', '"6m"'];
const SUMMARIES =
  'mean median sum min max first last count stdev percentile change percent_change cagr drawdown volatility';

/** `pick` chooses from a list, and `leaves` are the series' names. */
export function formulasFrom(pick, leaves) {
  const any = (words) => pick(words.split(' '));
  const choose = (...makers) => pick(makers)();
  const cut = (x) => `(${x})[${pick([...PERIODS, ...RANGES])}]`;
  const condition = (depth) => `${series(depth)} ${any('< >=')} ${pick(['0', '5%', `lag(${pick(leaves)})`])}`;
  function series(depth) {
    if (depth <= 0) return pick(leaves);
    const x = series(depth - 1);
    return choose(
      () => cut(x),
      () => cut(x),
      () => `${any('diff pct annualized lag lead')}(${x}, ${pick(LENGTHS)})`,
      () => `${any('yoy diff pct abs log')}(${x})`,
      () => `${any('cumsum cummax zscore rebase real compound')}(${x})`,
      () => `${any('rebase real')}(${x}, ${pick(PERIODS)})`,
      () => `rolling(${x}, ${pick(LENGTHS)}, ${any(SUMMARIES)})`,
      () => `by(${x}, "${any('month quarter year')}", ${any(SUMMARIES)})`,
      () => `resample(${x}, "${any('weekly monthly annual')}")`,
      () => `(${x} ${any('- * / /')} ${series(depth - 2)})`,
      () => `(${x} ${any('* /')} ${number(depth - 2)})`,
      () => `where(${x}, ${condition(depth - 2)})`,
    );
  }
  function number(depth) {
    if (depth < 0) return any('2 0.5 100');
    const x = series(depth);
    return choose(
      () => `${any(SUMMARIES)}(${x})`,
      () => `${any(SUMMARIES)}(${cut(x)})`,
      () => `(${x})[${pick(PERIODS)}]`,
      () => `${any('corr slope')}(${cut(x)}, ${series(depth - 1)})`,
      () => `${any('count mean first last streak')}(${cut(condition(depth))})`,
    );
  }
  function list(depth) {
    const x = series(depth);
    return choose(
      () => `by(${x}, "${any('decade president calendar_month weekday')}", ${any(SUMMARIES)})`,
      () => `by(${x}, ${condition(0)}, ${any(SUMMARIES)})`,
      () => `${any('top bottom')}(${x}, 3)`,
      () => `regress(${x}, ${series(0)})`,
      () => `spells(${condition(depth)})`,
      () => `across(${x}, ${any(SUMMARIES)})`,
    );
  }
  return () => pick([series, series, number, number, list])(pick([1, 2, 2, 3]));
}
