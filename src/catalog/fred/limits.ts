/** Series that FRED still lists but no longer updates, and what continues them. */
export const SUCCESSORS = new Map(
  Object.entries({
    IOER: 'IORB',
    IORR: 'IORB',
    M2: 'M2SL',
    M1: 'M1SL',
    MZMSL: 'M2SL',
    DTWEXB: 'DTWEXBGS',
    DTWEXM: 'DTWEXBGS',
    DFEDTAR: 'DFEDTARU',
    PPIFGS: 'PPIFIS',
    BASE: 'BOGMBASE',
    AMBSL: 'BOGMBASE',
    VXOCLS: 'VIXCLS',
    SLOAS: 'SLOASM',
    MVLOAS: 'MVLOASM',
    STLFSI3: 'STLFSI4',
    CPALTT01USM657N: 'CPIAUCNS',
  }),
);

const TEN_YEARS = "FRED's licence covers only the last ten years.";

/** `longer` is a market symbol with the whole history. */
const LICENCES: { ids: RegExp; reason: string; longer?: string }[] = [
  { ids: /^SP500$/, reason: TEN_YEARS, longer: '^GSPC' },
  { ids: /^DJIA$/, reason: TEN_YEARS, longer: '^DJI' },
  { ids: /^DJ[TUC]A$/, reason: TEN_YEARS },
  { ids: /^BAML/, reason: "FRED's licence covers only the last three years." },
  { ids: /^(?:EXHOSLUS|HOSINVUS|HOSSUPUS|HOSMEDUS|FIXHAI)/, reason: "FRED's licence covers only the last 13 months." },
];

export const licenceOf = (id: string): (typeof LICENCES)[number] | undefined =>
  LICENCES.find(({ ids }) => ids.test(id));
