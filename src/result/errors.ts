import type { Call } from './calls.js';
import type { Note, Reading, Result, Status } from './result.js';

export interface ErrorDetails {
  reading?: Reading[];
  notes?: Note[];
  next?: Call[];
}

/** Any outcome but an answer. Its message is safe to show: it never holds a key. */
export abstract class PlainseriesError extends Error {
  abstract readonly status: Exclude<Status, 'ok'>;
  reading: Reading[];
  notes: Note[];
  /** Calls that lead on from here. */
  next: Call[];

  constructor(message: string, { reading = [], notes = [], next = [] }: ErrorDetails = {}) {
    super(message);
    this.reading = reading;
    this.notes = notes;
    this.next = next;
  }

  /** Another error of the same class, with some of it changed. */
  copy({ message = this.message, ...details }: ErrorDetails & { message?: string } = {}): PlainseriesError {
    const Same = this.constructor as new (message: string, details: ErrorDetails) => PlainseriesError;
    return new Same(message, { reading: this.reading, notes: this.notes, next: this.next, ...details });
  }

  toResult(): Result {
    const { status, message, reading, notes, next } = this;
    return { status, message, reading, notes, next };
  }
}

/** No series fits the words. */
export class NotFound extends PlainseriesError {
  override readonly name: string = 'NotFound';
  readonly status: 'not_found' | 'ambiguous' = 'not_found';
}

/** Several series fit the words; `next` holds the choices. */
export class Ambiguous extends NotFound {
  override readonly name = 'Ambiguous';
  override readonly status = 'ambiguous';
}

/** The series exists, but has no values for what was asked. */
export class NoData extends PlainseriesError {
  override readonly name = 'NoData';
  readonly status = 'no_data';
}

/** The arguments are malformed or disagree. */
export class InvalidRequest extends PlainseriesError {
  override readonly name = 'InvalidRequest';
  readonly status = 'invalid';
}

/** The source did not give a usable reply in time. */
export class Unavailable extends PlainseriesError {
  override readonly name = 'Unavailable';
  readonly status = 'unavailable';
}
