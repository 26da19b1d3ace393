/** The customary settings: how soon a repeated word stops counting, and how much length is held against a text. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function tally(words: Iterable<string>, counts = new Map<string, number>()): Map<string, number> {
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** Plain keyword search over the texts: the baseline that the ranking has to beat. */
export function createBm25(texts: ReadonlyMap<string, string>): (query: string) => Map<string, number> {
  const documents = [...texts].map(([name, text]) => {
    const words = wordsOf(text);
    return { name, length: words.length, counts: tally(words) };
  });
  const spread = tally(documents.flatMap(({ counts }) => [...counts.keys()]));
  const meanLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;

  function weigh(word: string, { length, counts }: (typeof documents)[number]): number {
    const [count, holders] = [counts.get(word) ?? 0, spread.get(word) ?? 0];
    const rarity = Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5));
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / meanLength);
    return (rarity * count * (SATURATION + 1)) / (count + damping);
  }

  return (query) => {
    const words = wordsOf(query);
    return new Map(
      documents.map((document) => [document.name, words.reduce((sum, word) => sum + weigh(word, document), 0)]),
    );
  };
}
