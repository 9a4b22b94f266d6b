/** One line of the report. It is met when `ours / base` is at most `most`. */
export interface Row {
  measure: string;
  ours: number;
  base: number;
  unit: string;
  most?: number;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measure over rounds in which all take turns, so that a busy moment hits them alike. */
export async function interleaved(rounds: number, measures: ((round: number) => Promise<number>)[]): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, measure] of measures.entries()) samples[at]?.push(await measure(round));
  }
  return samples.map(median);
}
