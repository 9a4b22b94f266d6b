/** Indices of which Yahoo may give the latest bar alone, and a fund that tracks each. */
export const TRACKERS: Record<string, string> = {
  '000300.SS': '510300.SS',
  '000016.SS': '510050.SS',
  '000905.SS': '510500.SS',
  '000852.SS': '512100.SS',
  '000688.SS': '588000.SS',
  '399006.SZ': '159915.SZ',
  'HSTECH.HK': '3033.HK',
  '^TASI.SR': '$KSA',
};

/** Symbols that stood for something else before a day. */
export const REUSED_SINCE: Record<string, string> = { 'GRAM-USD': '2026-06-12' };

/** The symbols whose history at Yahoo is about a century long. It sends these whole. */
export const CENTURY_OLD = ['^GSPC'];
