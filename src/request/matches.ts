/** Every match of a global pattern. `matchAll` would copy the pattern each time. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    matches.push(found);
    if (found[0] === '') pattern.lastIndex += 1;
  }
  return matches;
}

/** Where the groups that took part in a match start and end. Its pattern needs the `d` flag. */
export const groupsOf = (match: RegExpExecArray | null): [start: number, end: number][] =>
  match?.indices?.slice(1).filter((group) => group !== undefined) ?? [];
