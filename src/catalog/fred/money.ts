import { assume, family, row } from './rows.js';

const twins = (weekly: string, unadjusted: string) => ({
  twins: [
    { id: unadjusted, adjusted: false },
    { id: weekly, frequency: 'weekly' as const, adjusted: false },
  ],
});
const REAL = { units: 'billions of 1982-84 dollars' };

const SUPPLY = family('money stock supply monetary outstanding', [
  row('M2SL', 'M SA $bn', 'M2 money supply', 'm2', 'fed', { ...twins('WM2NS', 'M2NS'), ...assume('money supply|stock; broad money; money economy|quantity', 'M2. Also: "M1", "monetary base".') }),
  row('M1SL', 'M SA $bn', 'M1 money supply', 'm1; narrow money', '', twins('WM1NS', 'M1NS')),
  row('M2REAL', 'M SA $bn', 'Real M2 money supply', 'real m2', '', REAL),
  row('M1REAL', 'M SA $bn', 'Real M1 money supply', 'real m1', '', REAL),
  row('M2V', 'Q SA ratio', 'Velocity of M2', '', '', assume('money velocity', 'The velocity of M2.')),
  row('M1V', 'Q SA ratio', 'Velocity of M1', ''),
  row('BOGMBASE', 'M NSA $bn', 'Monetary base', 'm0; base money; high powered money'),
  row('CURRCIR', 'M NSA $bn', 'Currency in circulation', 'cash circulation; usd|banknotes circulation; money circulation', 'physical', { twins: [{ id: 'WCURCIR', frequency: 'weekly', units: 'millions of dollars' }] }),
  row('DEMDEPSL', 'M SA $bn', 'Demand deposits', ''),
  row('STDSL', 'M SA $bn', 'Small time deposits', 'time deposits', 'denomination'),
  row('RMFSL', 'M SA $bn', 'Retail money market funds', ''),
]);

const FED = family('fed balance outstanding', [
  row('WALCL', 'W NSA $mn', 'Federal Reserve total assets', 'fed balancesheet|assets; centralbank balancesheet|assets; assets less eliminations from consolidation', 'held holdings'),
  row('WRESBAL', 'W NSA $mn', 'Reserve balances at the Fed', 'reserve balances; bank reserves; fed reserves', 'week average bank; with fed'),
  row('TOTRESNS', 'M NSA $bn', 'Total reserves of depository institutions', 'depository reserves'),
  row('WTREGEN', 'W NSA $mn', 'Treasury General Account', 'treasury cash; treasury account fed', 'deposits liabilities week average'),
  row('RRPONTSYD', 'D NSA $bn', 'Overnight reverse repo', 'reverserepo', 'facility usage volume treasury securities treasury securities temporary open market operations nyfed sold uptake take'),
  row('RPONTSYD', 'D NSA $bn', 'Overnight repo by the Fed', 'fed repo; repo facility|operations', 'standing usage treasury securities temporary open market operations purchased'),
  row('WSHOSHO', 'W NSA $mn', 'Fed securities held outright', 'soma; fed securities; securities held outright', 'holdings portfolio assets securities'),
  row('TREAST', 'W NSA $mn', 'Fed holdings of Treasury securities', 'fed treasury holdings|held|securities; treasury held outright', 'outright assets securities'),
  row('WSHOMCB', 'W NSA $mn', 'Fed holdings of mortgage-backed securities', 'fed mbs; mbs held outright', 'held outright assets securities'),
  row('WLCFLPCL', 'W NSA $mn', 'Discount window borrowing', 'discount window; primary credit', 'loans lending usage assets securities liquidity facilities'),
  row('BORROW', 'M NSA $mn', 'Total borrowings from the Federal Reserve', 'fed borrowings', 'bank'),
  row('H41RESPPALDKNWW', 'W NSA $mn', 'Bank Term Funding Program', 'btfp', 'assets securities liquidity credit facilities loans net'),
  row('SWPT', 'W NSA $mn', 'Central bank liquidity swaps', 'swap lines; liquidity swaps', 'assets securities'),
  row('RESPPLLOPNWW', 'W NSA $mn', 'Fed remittances due to the Treasury', 'fed remittances; deferred asset; remittances due treasury', 'liabilities capital earnings'),
]);

export const MONEY = [...SUPPLY, ...FED];
