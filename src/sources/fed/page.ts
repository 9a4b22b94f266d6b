export const CALENDAR_PAGE = 'https://www.federalreserve.gov/monetarypolicy/fomccalendars.htm';
