/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Halves of a surrogate pair, and the two non-characters: XML forbids them, and so no SVG may hold one. */
const NO_CHARACTER = /[\p{Cs}\ufffe\uffff]/gu;

/** One line that cannot steer a terminal, pose as another line of a reply or break an XML file. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, ' ').replace(NO_CHARACTER, ' ');

/** A copy of plain data with every string made printable. */
export const printableData = <Data>(data: Data): Data =>
  JSON.parse(JSON.stringify(data, (_key, value: unknown) => (typeof value === 'string' ? printable(value) : value)));

/** One line of JSON that loses nothing: `JSON.stringify` alone lets DEL, C1 controls and reordering marks through. */
export const printableJson = (data: unknown): string =>
  JSON.stringify(data).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
