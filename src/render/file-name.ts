const LONGEST = 60;

/** A name for a download, safe in a header and on any file system. */
export function fileName(words: string, ending: string): string {
  const parts = words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g) ?? ['plainseries'];
  return `${parts.join('-').slice(0, LONGEST).replace(/-$/, '')}.${ending}`;
}
