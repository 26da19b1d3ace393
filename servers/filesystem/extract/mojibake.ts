/** Windows-1252's characters for the bytes 0x80 to 0x9f. */
const HIGH_CHARACTERS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const TRAIL = `[${HIGH_CHARACTERS}\xa0-\xbf]`;

/** `Ã©` for `é` or `â€“` for `–`: UTF-8 that a job board once took for Windows-1252. */
const MISREAD = new RegExp(`[ÂÃ]${TRAIL}|[âï]${TRAIL}{2}`, 'g');

/** What is left of the commonest when their last byte, which does not print, was lost as well. */
const REMNANTS = new Map([
  ['Â', ' '],
  ['ï¼', '-'],
  ['â€', '”'],
  ['â—', '•'],
  ['â–', '•'],
]);
const REMNANT = /Â(?!(?!Â)\p{Lu}|[a-z])|ï¼|â€|(?<!\p{L})â[—–]/gu;

function reread(misread: string): string {
  const bytes = [...misread].map((character) => {
    const high = HIGH_CHARACTERS.indexOf(character);
    return high < 0 ? character.charCodeAt(0) : 0x80 + high;
  });
  return Buffer.from(bytes).toString();
}

/** Undoes damage that is in the file itself, and would otherwise be quoted in the report. */
export function mendMojibake(text: string): string {
  return text.replace(MISREAD, reread).replace(REMNANT, (remnant) => REMNANTS.get(remnant) ?? remnant);
}
