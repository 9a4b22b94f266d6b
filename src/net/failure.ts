interface Traits {
  /** Another try may do better. */
  passing?: boolean;
  /** What was asked for may be the cause, so it says little of how the source treats other requests. */
  ofRequest?: boolean;
  /** The source is not at fault: our own pacing or settings are. */
  ours?: boolean;
  /** The service never had the request, so it costs nothing of a budget. */
  unserved?: boolean;
  /** Some sources answer so when an allowance is overdrawn. */
  mayBeBlock?: boolean;
  /** HTTP 429. */
  throttled?: boolean;
  /** The request is still open, and nothing comes. */
  silent?: boolean;
  /** How long the source asked to be left alone. */
  retryAfterMs?: number;
}

/** Why one request gave no usable reply. The message continues a sentence that starts with the source's name. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly traits: Traits = {},
  ) {
    super(message);
  }
}

export function spokenDuration(ms: number): string {
  const units: [string, number][] = [
    ['days', 86_400_000],
    ['hours', 3_600_000],
    ['minutes', 60_000],
  ];
  const [unit, size] = units.find(([, length]) => ms >= 2 * length) ?? ['s', 1000];
  return `${Math.ceil(ms / size)} ${unit}`;
}
