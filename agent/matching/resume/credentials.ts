import type { Span } from '../../../common/document.ts';
import { indexAt, merge, overlaps, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { Line } from './lines.ts';

const { CREDENTIAL_WORD } = ENGLISH.patterns.education;

/** Everything under Certifications, the sentences elsewhere that speak of one, and the letters after the name. */
export function readCredentials(
  text: string,
  lines: readonly Line[],
  sentences: readonly Span[],
  letters: readonly Span[],
): Span[] {
  const words = passagesOf(text, CREDENTIAL_WORD);
  const named = sentences.filter((sentence) => {
    const line = lines[indexAt(lines, sentence.start)];
    if (!line || line.heading) return false;
    // In a role, "licensed" is as often said of software or of colleagues.
    return line.section === 'credentials' || (line.section !== 'experience' && overlaps(words, sentence));
  });
  return merge([...letters, ...named]);
}
