import type { Company } from '../rows.js';

/** Their Chinese names are in the lexicon, under these titles. */
export const TAIWAN: Company[] = [
  { symbol: '2330.TW', title: 'TSMC', names: 'taiwan semiconductor', also: 'manufacturing', listings: ['TSM'] },
  { symbol: '2317.TW', title: 'Foxconn', names: 'hon hai', also: 'precision' },
  { symbol: '2454.TW', title: 'MediaTek' },
  { symbol: '2303.TW', title: 'United Microelectronics', listings: ['UMC'] },
  { symbol: '2308.TW', title: 'Delta Electronics' },
  { symbol: '2382.TW', title: 'Quanta Computer' },
  { symbol: '2412.TW', title: 'Chunghwa Telecom', listings: ['CHT'] },
  { symbol: '2881.TW', title: 'Fubon Financial' },
  { symbol: '2882.TW', title: 'Cathay Financial' },
  { symbol: '2603.TW', title: 'Evergreen Marine' },
  { symbol: '2357.TW', title: 'Asus', names: 'asustek' },
  { symbol: '3008.TW', title: 'Largan', also: 'precision' },
];
