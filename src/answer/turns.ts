// Calls take turns, one between two rounds of the event loop, so that however many there are, a ping gets in.
import { setImmediate } from 'node:timers/promises';

const TURN_MS = 8;

let queue: Promise<void> = Promise.resolve();
let turnBegan = 0;
let underWay = 0;

function nextTurn(): Promise<void> {
  queue = queue.then(async () => {
    await setImmediate();
    turnBegan = performance.now();
  });
  return queue;
}

/** Between the steps of long work: nothing, while its turn lasts. */
export const turnIfDue = (): Promise<void> | undefined =>
  performance.now() - turnBegan > TURN_MS ? nextTurn() : undefined;

/** Before a stretch of work that cannot pause. Calls that arrive together, or share a download, would run in one go. */
export const turnIfBusy = (): Promise<void> | undefined => (underWay > 1 ? nextTurn() : undefined);

export async function inTurn<T>(call: () => Promise<T>): Promise<T> {
  underWay += 1;
  try {
    await turnIfBusy();
    return await call();
  } finally {
    underWay -= 1;
  }
}
