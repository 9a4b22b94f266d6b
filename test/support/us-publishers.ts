// Made-up replies of the US publishers and their calendars, in each one's own format. No number or date is real.
import { rowsOf } from './made-up.js';

const LAST_DAY = '2025-06-13';
const earlier = (a, b) => (a.localeCompare(b) < 0 ? a : b);
const weekdays = (first, last) => rowsOf('Daily', first, earlier(last, LAST_DAY), () => 0).map(([day]) => day);

/** A month's value is its year less 1900, plus a tenth for each month. October 2023 is missing. */
function bls({ pathname, searchParams }, post) {
  const asked = post ? JSON.parse(post) : Object.fromEntries(searchParams);
  const { startyear: first, endyear: last, seriesid = [pathname.split('/').at(-1)] } = asked;
  const data = rowsOf('Monthly', `${first}-01-01`, earlier(`${last}-12-01`, '2025-05-01'), () => 0).flatMap(([day]) => {
    const [year, month] = day.split('-');
    const value = day === '2023-10-01' ? '-' : (year - 1900 + month / 10).toFixed(1);
    return [{ year, period: `M${month}`, value }, ...(month === '12' ? [{ year, period: 'M13', value: '999' }] : [])];
  });
  const series = seriesid.map((seriesID) => ({ seriesID, data: data.toReversed() }));
  return { status: 'REQUEST_SUCCEEDED', message: [], Results: { series } };
}

function treasury({ searchParams }) {
  const year = searchParams.get('field_tdr_date_value');
  const [columns, yields] = searchParams.get('type').includes('real')
    ? ['"5 YR","7 YR","10 YR","20 YR","30 YR"', '1.10,1.50,1.90,2.00,2.10']
    : [
        '"1 Mo","1.5 Month","3 Mo","6 Mo","1 Yr","2 Yr","3 Yr","5 Yr","7 Yr","10 Yr","20 Yr","30 Yr"',
        '2.00,,2.20,2.40,2.60,3.10,3.30,3.50,3.90,4.30,4.60,4.70',
      ];
  const days = weekdays(`${year}-01-02`, `${year}-12-31`).reverse();
  return [`Date,${columns}`, ...days.map((day) => `${day.slice(5, 7)}/${day.slice(8)}/${year},${yields}`)].join('\n');
}

function debt({ searchParams }) {
  const field = searchParams.get('fields').split(',')[1];
  const data = weekdays('2025-01-02', LAST_DAY).map((day, at) => ({ record_date: day, [field]: `${3e13 + at}.25` }));
  return { data: data.reverse(), meta: { count: data.length, 'total-count': data.length, 'total-pages': 1 } };
}

/** 4 percent, but 7 on Friday 2024-04-05. */
function newYorkFed({ pathname, searchParams }) {
  const refRates = weekdays(searchParams.get('startDate'), searchParams.get('endDate')).map((day) => ({
    effectiveDate: day,
    type: pathname.split('/').at(-2).toUpperCase(),
    percentRate: day === '2024-04-05' ? 7 : 4,
    targetRateFrom: 3.75,
    targetRateTo: 4.25,
  }));
  return { refRates: refRates.reverse() };
}

const monthly = (day, months) => months.map((month) => `2025-0${month}-${day}`);
const TO_AUGUST = [1, 2, 3, 4, 5, 6, 7, 8];

function blsCalendar() {
  const events = Object.entries({
    'Consumer Price Index': monthly('16', TO_AUGUST),
    'Employment Situation': monthly('04', [1, 2, 4, 5, 6, 7, 8]),
    'Employment Situation of Veterans': ['2025-06-19'],
  }).flatMap(([name, days]) =>
    days.map(
      (day) => `BEGIN:VEVENT\nDTSTART;TZID=US-Eastern:${day.replaceAll('-', '')}T083000\nSUMMARY:${name}\nEND:VEVENT\n`,
    ),
  );
  return `BEGIN:VCALENDAR\nVERSION:2.0\n\n${events.join('')}END:VCALENDAR\n`;
}

const beaCalendar = () => ({
  'Gross Domestic Product': {
    release_dates: [
      ...monthly('27', [7, 7, 6, 5, 4]).map((day) => `${day}T12:30:00+00:00`),
      '2025-02-27T13:30:00+00:00',
    ],
  },
  file_last_updated: '2025-06-01T00:00:00',
});

function fomcCalendar() {
  const meetings =
    'January 7-8;March 4-5*;Apr/May 30-1;June 19-20*;July 8-9;August 12 (notation vote);September 2-3*;October 7-8;December 2-3*';
  const rows = meetings.split(';').map((meeting) => {
    const [month, ...days] = meeting.split(' ');
    return `<div class="fomc-meeting__month"><strong>${month}</strong></div><div class="fomc-meeting__date">${days.join(' ')}</div>`;
  });
  return `${[2025, 2024, 2026].map((year) => `<h4>${year} FOMC Meetings</h4>${rows.join('')}`).join('')}<div id="lastUpdate">`;
}

export const US_PUBLISHERS = {
  'api.bls.gov': bls,
  'home.treasury.gov': treasury,
  'api.fiscaldata.treasury.gov': debt,
  'markets.newyorkfed.org': newYorkFed,
  'www.bls.gov': blsCalendar,
  'apps.bea.gov': beaCalendar,
  'www.federalreserve.gov': fomcCalendar,
};
