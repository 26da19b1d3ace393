/**
 * The one copy of a word that V8 keeps for the names of properties. Sets and maps compare two such strings by address
 * and not letter by letter. Unlike a slice, it does not keep alive the text that it was cut from.
 */
export function interned(word: string): string {
  const holder: Record<string, null> = Object.create(null);
  holder[word] = null;
  return Object.keys(holder)[0] ?? word;
}
