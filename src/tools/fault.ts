import { Unavailable } from '../result/errors.js';

/** A bug of our own, with nothing in its message that came from the error itself. */
export class Fault extends Unavailable {
  /** For the operator's log, never for a reply. The API key is blanked. */
  readonly trace: string;

  constructor(error: unknown, secret: string | undefined) {
    super('plainseries failed on this request because of a bug of its own. Other wording or an id may work.');
    const trace = (error instanceof Error && error.stack) || String(error);
    this.trace = secret ? trace.replaceAll(secret, '[key]') : trace;
  }
}
