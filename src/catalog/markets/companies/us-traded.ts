import type { Company } from '../rows.js';

/** Companies from elsewhere whose shares mostly trade in the US. */
export const US_TRADED: Company[] = [
  { symbol: 'ASML', title: 'ASML', listings: ['ASML.AS'] },
  { symbol: 'ARM', title: 'Arm Holdings', names: 'arm' },
  { symbol: 'SE', title: 'Sea Limited' },
  { symbol: 'GRAB', title: 'Grab Holdings' },
  { symbol: 'NU', title: 'Nu Holdings', names: 'nubank' },
  { symbol: 'BNTX', title: 'BioNTech' },
  { symbol: 'TEVA', title: 'Teva', also: 'pharmaceutical' },
  { symbol: 'CHKP', title: 'Check Point Software' },
  { symbol: 'B', title: 'Barrick', also: 'gold mining' },
  { symbol: 'CCJ', title: 'Cameco' },
  { symbol: 'AEM', title: 'Agnico Eagle', also: 'mines' },
  { symbol: 'WPM', title: 'Wheaton Precious Metals' },
  { symbol: 'SQM', title: 'SQM', names: 'sociedad quimica y minera de chile' },
  { symbol: 'AMX', title: 'América Móvil' },
  { symbol: 'CX', title: 'Cemex' },
  { symbol: 'YPF', title: 'YPF' },
  { symbol: 'STLA', title: 'Stellantis' },
];
