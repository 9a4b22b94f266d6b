/** Makes a value on first use, so that nothing is indexed at start-up. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
