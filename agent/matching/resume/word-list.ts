/** The entries of a list in `data/resume`, one a line; with `group`, only those under `[group]`. */
export function wordList(file: string, group?: string): ReadonlySet<string> {
  const entries = new Set<string>();
  let current: string | undefined;
  for (const line of file.split(/\r?\n/)) {
    if (line.startsWith('[')) current = line.slice(1, -1);
    else if (line && !line.startsWith('#') && (group === undefined || group === current)) entries.add(line);
  }
  return entries;
}

const NOT_ASCII = /[^ -~]/;
const ACCENTS = /\p{M}/gu;
const WORD = /[\p{L}\d]+(?:['’-][\p{L}\d]+)*/gu;
const ASCII_WORD = /[a-z\d]+(?:['-][a-z\d]+)*/g;

/** Words as the lists spell them: in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  return (
    (NOT_ASCII.test(lower) ? lower.normalize('NFD').replace(ACCENTS, '').match(WORD) : lower.match(ASCII_WORD)) ?? []
  );
}
