/** Why one request gave no usable reply. The message continues a sentence that starts with the source's name. */
export class Failure extends Error {
  constructor(
    message: string,
    /** Whether another try may do better. */
    readonly passing: boolean,
    /** How long the source asked to be left alone. */
    readonly retryAfterMs?: number,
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
