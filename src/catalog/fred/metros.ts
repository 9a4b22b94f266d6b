import type { FredEntry } from '../entry.js';
import { eachName } from '../names.js';
import { INDEX, PERCENT } from '../units.js';
import { series } from './series.js';

interface Metro {
  city: string;
  /** What a request may add, as in "Austin, TX". */
  state: string;
  /** Default: the city. */
  names?: string;
  unemployment?: string;
  cpi?: string;
  /** The area's code in an index of house prices: Case-Shiller's where it has one, else the FHFA's. */
  caseShiller?: string;
  fhfa?: string;
}

const METROS: Metro[] = [
  {
    city: 'New York City',
    state: 'NY',
    names: 'new york city|metro|metropolitan; nyc',
    unemployment: 'NEWY636URN',
    cpi: 'CUURA101SA0',
    caseShiller: 'NY',
  },
  { city: 'Los Angeles', state: 'CA California', unemployment: 'LOSA106URN', cpi: 'CUURS49ASA0', caseShiller: 'LX' },
  { city: 'Chicago', state: 'IL Illinois', unemployment: 'CHIC917URN', cpi: 'CUURA207SA0', caseShiller: 'CH' },
  {
    city: 'Dallas',
    state: 'TX Texas Fort Worth',
    names: 'dallas; dfw',
    unemployment: 'DALL148URN',
    cpi: 'CUURA316SA0',
    caseShiller: 'DA',
  },
  { city: 'Houston', state: 'TX Texas', unemployment: 'HOUS448URN', cpi: 'CUURA318SA0', fhfa: '26420' },
  {
    city: 'Philadelphia',
    state: 'PA Pennsylvania',
    names: 'philadelphia; philly',
    unemployment: 'PHIL942URN',
    cpi: 'CUURA102SA0',
    fhfa: '37964',
  },
  { city: 'Miami', state: 'FL Florida', unemployment: 'MIAM112URN', cpi: 'CUURA320SA0', caseShiller: 'MI' },
  { city: 'Atlanta', state: 'GA Georgia', unemployment: 'ATLA013URN', cpi: 'CUURA319SA0', caseShiller: 'AT' },
  { city: 'Boston', state: 'MA Massachusetts', unemployment: 'BOST625URN', cpi: 'CUURA103SA0', caseShiller: 'BO' },
  { city: 'Phoenix', state: 'AZ Arizona', unemployment: 'PHOE004URN', cpi: 'CUUSA429SA0', caseShiller: 'PH' },
  { city: 'San Francisco', state: 'CA California', unemployment: 'SANF806URN', cpi: 'CUURA422SA0', caseShiller: 'SF' },
  { city: 'Riverside', state: 'CA California', unemployment: 'RIVE106URN', fhfa: '40140' },
  { city: 'Detroit', state: 'MI Michigan', unemployment: 'DETR826URN', cpi: 'CUURA208SA0', caseShiller: 'DE' },
  { city: 'Seattle', state: 'WA Washington', unemployment: 'SEAT653URN', cpi: 'CUURA423SA0', caseShiller: 'SE' },
  {
    city: 'Minneapolis',
    state: 'MN Minnesota St Paul',
    unemployment: 'MINN427URN',
    cpi: 'CUUSA211SA0',
    caseShiller: 'MN',
  },
  { city: 'San Diego', state: 'CA California', unemployment: 'SAND706URN', cpi: 'CUUSA424SA0', caseShiller: 'SD' },
  { city: 'Tampa', state: 'FL Florida', unemployment: 'TAMP312URN', cpi: 'CUUSA321SA0', caseShiller: 'TP' },
  { city: 'Denver', state: 'CO Colorado', unemployment: 'DENV708URN', cpi: 'CUUSA433SA0', caseShiller: 'DN' },
  { city: 'Baltimore', state: 'MD Maryland', unemployment: 'BALT524URN', fhfa: '12580' },
  { city: 'St. Louis', state: 'MO Missouri', unemployment: 'STLURN', fhfa: '41180' },
  { city: 'Orlando', state: 'FL Florida', unemployment: 'ORLA712URN', fhfa: '36740' },
  { city: 'Charlotte', state: 'NC North Carolina', unemployment: 'CHAR737URN', caseShiller: 'CR' },
  { city: 'San Antonio', state: 'TX Texas', unemployment: 'SANA748URN', fhfa: '41700' },
  { city: 'Portland', state: 'Oregon', unemployment: 'PORT941URN', caseShiller: 'PO' },
  { city: 'Sacramento', state: 'CA California', unemployment: 'SACR906URN', fhfa: '40900' },
  { city: 'Pittsburgh', state: 'PA Pennsylvania', unemployment: 'PITT342URN', fhfa: '38300' },
  { city: 'Austin', state: 'TX Texas', unemployment: 'AUST448URN', fhfa: '12420' },
  { city: 'Las Vegas', state: 'NV Nevada', unemployment: 'LASV832URN', caseShiller: 'LV' },
  { city: 'Cincinnati', state: 'OH Ohio', unemployment: 'CINC139URN', fhfa: '17140' },
  { city: 'Kansas City', state: 'MO Missouri', unemployment: 'KANS129URN', fhfa: '28140' },
  { city: 'Columbus', state: 'OH Ohio', unemployment: 'COLU139URN', fhfa: '18140' },
  { city: 'Indianapolis', state: 'Indiana', unemployment: 'INDI918URN', fhfa: '26900' },
  { city: 'Cleveland', state: 'OH Ohio', caseShiller: 'CE' },
  { city: 'San Jose', state: 'CA California', unemployment: 'SANJ906URN', fhfa: '41940' },
  { city: 'Nashville', state: 'Tennessee', unemployment: 'NASH947URN', fhfa: '34980' },
  { city: 'Jacksonville', state: 'FL Florida', unemployment: 'JACK212URN', fhfa: '27260' },
  { city: 'Milwaukee', state: 'WI Wisconsin', unemployment: 'MILW355URN', fhfa: '33340' },
  { city: 'Raleigh', state: 'NC North Carolina', unemployment: 'RALE537URN', fhfa: '39580' },
  { city: 'Oklahoma City', state: '', unemployment: 'OKLA440URN', fhfa: '36420' },
  { city: 'Memphis', state: 'Tennessee', unemployment: 'MPHURN', fhfa: '32820' },
  { city: 'Salt Lake City', state: 'UT Utah', unemployment: 'SALT649URN', fhfa: '41620' },
];

const METRO = 'metro metropolitan area msa greater city';
const WIDER = 'The whole metropolitan area, not the city alone.';

/** The BLS prices the smaller areas too seldom for a monthly series: `CUUS` ids are annual. */
const cpiOf = (id: string, place: string, also: string): FredEntry =>
  series({
    id,
    title: `CPI in ${place}`,
    frequency: id.startsWith('CUUS') ? 'annual' : 'monthly',
    unit: INDEX,
    also: `${also} price consumer urban items bls`,
  });

function entriesOf({ city, state, names = city, unemployment, cpi, caseShiller, fhfa }: Metro): FredEntry[] {
  const [place, also] = [`the ${city} metro area`, `${state} ${METRO}`];
  const named = (entry: FredEntry, subject: string, own = names): FredEntry => ({
    ...entry,
    assumes: eachName(own, subject),
    assumption: WIDER,
  });
  return [
    unemployment &&
      named(series({ id: unemployment, title: `Unemployment rate in ${place}`, unit: PERCENT, also }), 'unemployment'),
    // No state has a CPI, so "New York CPI" can only be the city's.
    cpi && named(cpiOf(cpi, place, also), 'cpi|inflation', names.replace(' city|metro|metropolitan', '')),
    caseShiller &&
      series({
        id: `${caseShiller}XRSA`,
        title: `Case-Shiller home price index for ${city}`,
        adjusted: true,
        unit: INDEX,
        names: eachName(names, 'house_price|property_price|realestate_price|caseshiller'),
        also: `${also} s&p corelogic cotality inflation`,
        twins: [{ id: `${caseShiller}XRNSA`, adjusted: false }],
      }),
    fhfa &&
      named(
        series({
          id: `ATNHPIUS${fhfa}Q`,
          title: `FHFA house price index for ${place}`,
          frequency: 'quarterly',
          unit: INDEX,
          also: `${also} transactions inflation`,
        }),
        'house_price|property_price|realestate_price',
      ),
  ].filter((entry) => typeof entry === 'object');
}

const REGIONS = ['Northeast', 'Midwest', 'South', 'West'].map((region, at) => ({
  ...cpiOf(`CUUR0${at + 1}00SA0`, `the ${region}`, 'region census'),
  names: `${region} inflation`,
}));

export const LOCAL = [...METROS.flatMap(entriesOf), ...REGIONS];
