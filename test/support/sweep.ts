// `npm test` takes a part of each long sweep, and `npm run test:sweeps` all of it.
const EVERY = process.env.npm_lifecycle_event === 'test:sweeps' ? 1 : 12;

/** Evenly spaced items. A short list is kept whole. */
export const swept = (items) => (items.length > 100 ? items.filter((_, at) => at % EVERY === 0) : items);

export const runsOf = (all) => Math.ceil(all / EVERY);
