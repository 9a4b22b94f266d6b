/** Every question about release dates holds one of these, so that other questions load and read nothing more. */
const HINT =
  /when|date|schedul|calendar|next|coming|meeting|releas|report|publish|there|remaining|left|events|\bout\b|\bdue\b|what (?:time|day)|which day|[时時几幾哪下会會布佈有剩]|日[期程历曆]/i;

export const mayAskForReleases = (question: string): boolean => HINT.test(question.normalize('NFKC'));
