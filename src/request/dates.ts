export { FIRST_YEAR } from './dates/period.js';
