/** Which language a text is in. */
import { ENGLISH } from './english.ts';
import { wordList } from './word-list.ts';

const OWN = wordList(ENGLISH.lists.commonWords, 'own');
const FOREIGN = wordList(ENGLISH.lists.commonWords, 'foreign');
/** The first choice only saves time. */
const WORD = /[A-Za-z]+(?= )|\p{L}[\p{L}\p{M}]*/gu;
const PLAIN = /^[a-z]+$/;

/** A long text is told by this many characters from each of its start, middle and end. */
const SAMPLE = 1000;
/** Of an English resume's words, about a third are common ones. From this share it can be read, whatever else it holds. */
const READABLE_SHARE = 0.15;
/** Fewer foreign words may be names: "María de la Cruz", "L'Oréal". */
const FOREIGN_FROM = { words: 5, share: 0.08 };
/** This many words in lower case are prose, and English prose would hold common words. A list of names is no prose. */
const PROSE_FROM = { words: 60, share: 0.5 };
const SHARE_IN_PROSE = 0.03;
/** The detector reads some 350 bytes at a time. */
const DETECTOR_WORDS = 50;

function wordsIn(text: string): string[] {
  const starts = text.length <= 3 * SAMPLE ? [] : [0, (text.length - SAMPLE) / 2, text.length - SAMPLE];
  const sample = starts.map((start) => text.slice(start, start + SAMPLE)).join(' ') || text;
  return sample.match(WORD) ?? [];
}

/** The ISO 639-1 code of a text's language if Plainsift can read it, else null. Quick enough for every resume. */
export function readableLanguageOf(text: string): string | null {
  const written = wordsIn(text);
  const words = written.map((word) => word.toLowerCase());
  const reaches = (count: number, least: typeof FOREIGN_FROM): boolean =>
    count >= least.words && count >= least.share * words.length;
  const own = words.filter((word) => OWN.has(word)).length;
  if (own >= words.length * READABLE_SHARE) return ENGLISH.code;
  const foreign = words.filter((word) => FOREIGN.has(word) || !PLAIN.test(word)).length;
  const isProse = reaches(written.filter((word, at) => word === words[at]).length, PROSE_FROM);
  const isOther = (foreign > own && reaches(foreign, FOREIGN_FROM)) || (isProse && own < words.length * SHARE_IN_PROSE);
  return isOther ? null : ENGLISH.code;
}

/** The ISO 639-1 code of any of 60 languages, or null. The detector takes 85 MB, so it is loaded only when needed. */
export async function languageOf(text: string): Promise<string | null> {
  const readable = readableLanguageOf(text);
  if (readable) return readable;
  const { eld } = await import('eld/extrasmall');
  // Titles and tools are often left in English, and say nothing of the rest.
  const words = wordsIn(text).filter((word) => !OWN.has(word.toLowerCase()));
  const votes = new Map<string, number>();
  for (let at = 0; at < words.length; at += DETECTOR_WORDS) {
    const sample = words.slice(at, at + DETECTOR_WORDS);
    const { language } = eld.detect(sample.join(' '));
    if (language) votes.set(language, (votes.get(language) ?? 0) + sample.length);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}
