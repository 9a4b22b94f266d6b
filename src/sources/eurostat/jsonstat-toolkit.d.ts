/** The part of it that is used here. It ships no types. */
declare module 'jsonstat-toolkit' {
  export default function JSONstat(dataset: object): {
    toTable(options: { type: 'arrobj'; content: 'id'; status: true }): Record<string, string | number | null>[];
  };
}
