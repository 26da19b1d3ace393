/** Each accent as a sign of its own, and as the mark that joins a letter. */
const COMBINING = new Map([
  ['´', '\u0301'],
  ['`', '\u0300'],
  ['ˆ', '\u0302'],
  ['˜', '\u0303'],
  ['¨', '\u0308'],
  ['ˇ', '\u030c'],
  ['¸', '\u0327'],
]);

/** `Mu˜noz` or `Jos´e`, but not a sign typed for an apostrophe, as in `Master´s`, `O´Neil` or `d´administration`. */
const LOOSE_ACCENT = /([ˆ˜¨ˇ¸]|[´`](?<=\p{L}.)(?<!(?<!\p{L})[dlDLO].)(?=[aeiouı]))(\p{L})/gu;
/** Every word is asked, and hardly any has one. */
const ANY_ACCENT = new RegExp(`[${[...COMBINING.keys()].join('')}]`);

/** LaTeX draws an accent and then its letter under it. */
export function mendAccents(text: string): string {
  if (!ANY_ACCENT.test(text)) return text;
  return text.replace(LOOSE_ACCENT, (loose, accent: string, letter: string) => {
    const joined = `${letter.replace('ı', 'i')}${COMBINING.get(accent)}`.normalize('NFC');
    return joined.length === 1 ? joined : loose;
  });
}
