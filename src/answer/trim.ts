/** Fields without a value are left out, so that a result equals its own JSON. */
export function compact<Item extends object>(item: Item): Item {
  const kept = {} as Item;
  for (const key in item) if (item[key] !== undefined) kept[key] = item[key];
  return kept;
}
