import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { BILLION_DOLLARS, MILLION_DOLLARS } from '../units.js';
import { alike, type Rows } from './rows.js';
import { family, series } from './series.js';

/** The Fed's H.4.1. `side` has the words of the heading under which it lists the rows. */
const weekly = (side: string, rows: Rows): FredEntry[] =>
  alike({ frequency: 'weekly', unit: MILLION_DOLLARS, also: side }, rows);

const OUTRIGHT = 'assets securities held outright holdings';
const FACILITIES = 'assets securities liquidity credit facilities loans';
const DRAINING = 'other factors draining reserve balances';
const SUPPLYING = 'assets other factors supplying reserve balances';

const ON_WEDNESDAYS = [
  ...weekly('assets', {
    WALCL: [
      'Federal Reserve total assets',
      `fed balancesheet|assets|balance; centralbank balancesheet|assets; total assets less eliminations from
      consolidation; assets less eliminations from consolidation; fed total assets wednesday`,
      'held holdings',
    ],
    RESPPANWW: ['Total assets of the Reserve Banks, as reported on Wednesday', 'total assets wednesday'],
    D2WATAL: ['Total assets of the New York Fed', 'assets fed district 2 new york'],
    WORAL: ['Repurchase agreements on the Fed’s balance sheet', 'assets other repo'],
    H41RESPPALGTRFNWW: [
      'Fed repos with foreign officials',
      'repo foreign official; assets other repo foreign official; fima repo',
    ],
    SWPT: ['Central bank liquidity swaps', 'swap lines; liquidity swaps', 'securities'],
    WOFSRBRBC: ['Reserve Bank credit as a factor supplying reserves', '', SUPPLYING],
    WTFSRFL: ['Factors supplying reserve funds', '', SUPPLYING],
  }),
  ...weekly(OUTRIGHT, {
    WSHOSHO: ['Fed securities held outright', 'soma; fed securities; securities held outright', 'portfolio'],
    TREAST: [
      'Fed holdings of Treasury securities',
      'fed treasury holdings|held|securities; treasury securities held outright; treasury held outright; fed treasuries',
    ],
    WSHOBL: ['Fed holdings of Treasury bills', 'treasury securities bills held outright; fed treasury bills'],
    WSHONBNL: ['Fed holdings of nominal Treasury notes and bonds', 'treasury securities notes bonds held outright'],
    TREAS15: [
      'Fed holdings of Treasuries maturing within 15 days',
      'treasury securities held outright maturing within 15d',
    ],
    TREAS1T5: [
      'Fed holdings of Treasuries maturing in 1 to 5 years',
      'treasury securities held outright maturing 1y 5y',
    ],
    TREAS5T10: [
      'Fed holdings of Treasuries maturing in 5 to 10 years',
      'treasury securities held outright maturing 5y 10y',
    ],
    TREAS10Y: ['Fed holdings of Treasuries maturing beyond 10 years', 'treasury securities held outright maturing 10y'],
    WSHOMCB: ['Fed holdings of mortgage-backed securities', 'fed mbs; mbs held outright; securities mbs held outright'],
    MBS10Y: [
      'Fed holdings of mortgage-backed securities maturing beyond 10 years',
      'securities mbs held outright maturing 10y; fed mbs over|beyond 10y',
    ],
    FEDDT: ['Fed holdings of federal agency debt', 'agency debt held outright; fed agency debt'],
  }),
  ...weekly(FACILITIES, {
    WLCFLL: [
      'Loans of the Fed’s liquidity and credit facilities',
      'liquidity credit facilities loans; fed emergency loans|lending',
    ],
    WLCFLPCL: [
      'Discount window borrowing',
      'discount window; primary credit; liquidity facilities loans primary credit',
      'lending usage',
    ],
    WLCFOCEL: [
      'Other credit extensions by the Fed',
      'other credit extensions; liquidity facilities loans other credit extensions',
    ],
    H41RESPPALDKNWW: [
      'Bank Term Funding Program',
      'btfp; liquidity credit facilities bank term funding program',
      'net',
    ],
  }),
  ...weekly('liabilities capital', {
    WLTLECL: ['Federal Reserve total liabilities', 'fed liabilities; liabilities less eliminations from consolidation'],
    WLFN: ['Federal Reserve notes', '', 'net fr bank holdings'],
    WLRRAL: ['Reverse repos on the Fed’s balance sheet', 'liabilities reverserepo'],
    WLRRAFOIAL: [
      'Fed reverse repos with foreign official accounts',
      'reverserepo foreign official|pool; foreign repo pool',
      'international',
    ],
    WLRRAOL: ['Fed reverse repos with other counterparties', 'liabilities reverserepo others'],
    WLAD: [
      'Other liabilities and accrued dividends of the Fed',
      'other liabilities accrued dividends',
      'includes earnings remittances due treasury',
    ],
    WLDLCL: ['Deposits at the Federal Reserve', 'liabilities deposits less eliminations from consolidation'],
    WLODLL: [
      'Deposits of depository institutions at the Fed',
      'liabilities other deposits depository institutions',
      'held',
    ],
    D2WLTGAL: ['Treasury General Account at the New York Fed', 'tga fed district 2 new york', 'deposits'],
    WCICL: ['Currency in circulation on Wednesday', '', DRAINING],
    WLODL: ['Other deposits at the Fed', 'liabilities capital other deposits'],
    RESPPLLOPNWW: [
      'Fed remittances due to the Treasury',
      'fed remittances; deferred asset; remittances due treasury',
      'earnings',
    ],
  }),
  ...weekly('memorandum items holdings', {
    WMTSECL1: ['Treasury securities in the Fed’s custody', 'custody treasury', 'marketable foreign'],
  }),
];

const ON_AVERAGE = [
  ...weekly('liabilities capital', {
    WRESBAL: [
      'Reserve balances at the Fed',
      'reserve balances; bank reserves; fed reserves',
      `bank ${DRAINING}; balances with fed`,
    ],
    WTREGEN: [
      'Treasury General Account',
      'treasury cash; treasury account fed',
      'liabilities deposits fr banks other than reserve; us',
    ],
  }),
  ...weekly('memorandum items holdings', {
    WSEFINT1: ['Securities in the Fed’s custody for foreign accounts', 'custody foreign securities', 'international'],
  }),
];

/** An item's other series, by the id of the usual one. */
const OTHER_TIMING: Record<string, string> = {
  WRESBAL: 'WRBWFRBL',
  WTREGEN: 'WDTGAL',
  WORAL: 'WREPO',
  SWPT: 'WCBLSA',
  WOFSRBRBC: 'WRESCRT',
  WTFSRFL: 'WTFSRFA',
  WSHOMCB: 'WMBSEC',
  WLCFLL: 'RESPPALDXAWNWW',
  WLCFLPCL: 'WPC',
  H41RESPPALDKNWW: 'H41RESPPALDKXAWNWW',
  WLRRAOL: 'WREPODEL',
};

/** Entries that hold the words of their own timing, and beside each the one that only `other` names. */
const timed = (entries: FredEntry[], own: string, other: string): FredEntry[] =>
  entries.flatMap((entry) => {
    const [id, usual] = [OTHER_TIMING[entry.id], { ...entry, also: `${entry.also}; ${own}` }];
    const names = eachName([entry.title, entry.names].filter(Boolean).join(';'), other);
    return id ? [usual, { ...entry, id, title: `${entry.title}, ${other}`, names }] : [usual];
  });

const OPERATIONS = alike(
  { frequency: 'daily', unit: BILLION_DOLLARS, also: 'securities temporary open market operations nyfed' },
  {
    RRPONTSYD: [
      'Overnight reverse repo',
      'reverserepo; overnight reverserepo treasury securities sold temporary',
      'facility usage volume treasury sold uptake take',
    ],
    RRPONTTLD: ['Overnight reverse repo, total securities', 'overnight reverserepo total securities sold temporary'],
    RRPTSYD: ['All reverse repo of Treasuries', 'reverserepo treasury securities sold temporary'],
    RRPTTLD: ['All reverse repo, total securities', 'reverserepo total securities sold temporary'],
    RPONTSYD: ['Overnight repo by the Fed', 'fed repo; repo facility|operations', 'standing usage treasury purchased'],
    RPONTTLD: ['Overnight repo by the Fed, total securities', '', 'purchased'],
    RPTMTSYD: ['Term repo of Treasuries by the Fed', 'term repo treasury', 'purchased'],
    RPMBSD: ['Repo of mortgage-backed securities by the Fed', '', 'purchased'],
  },
);

export const FED_BALANCE_SHEET = family({ also: '; fed balance outstanding' }, [
  ...timed(ON_WEDNESDAYS, 'wednesday', 'week average'),
  ...timed(ON_AVERAGE, 'week average', 'Wednesday level'),
  ...OPERATIONS,
  ...alike(
    { unit: BILLION_DOLLARS },
    {
      TOTRESNS: ['Total reserves of depository institutions', 'depository reserves'],
      NONBORRES: ['Nonborrowed reserves of depository institutions', 'nonborrowed reserves'],
      RSBKCRNS: ['Reserve Bank credit'],
      BOGMBBM: ['Reserve balances in the monetary base'],
      MBCURRCIR: ['Currency in circulation in the monetary base'],
    },
  ),
  series({
    id: 'BORROW',
    title: 'Total borrowings from the Federal Reserve',
    unit: MILLION_DOLLARS,
    names: 'fed borrowings',
    also: 'bank',
  }),
]);
