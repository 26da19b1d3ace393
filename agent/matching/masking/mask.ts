import { blank, type Passage, passagesOf, rewrite } from '../document/spans.ts';
import type { Profile } from '../resume/profile.ts';

/** What is scored and embedded: the same length, with everything personal blanked. */
export function maskPersonal(text: string, profile: Profile): string {
  return blank(text, profile.personal);
}

/**
 * What the blind mode shows and a language model is sent: the same length, with everything personal blacked out.
 * It errs towards hiding, so Ruby Baker's "Ruby" goes everywhere; no score is worked out from it.
 */
export function anonymise(text: string, profile: Profile, correctedName?: string): string {
  const nameWords = [profile.name, correctedName].flatMap((name) => (name ? findNameWords(text, name) : []));
  return rewrite(text, [...profile.personal, ...nameWords], (covered) => covered.replace(/[^\r\n]/g, '█'));
}

/** Every word of the name wherever it stands, whatever it may mean there. */
function findNameWords(text: string, name: string): Passage[] {
  const words = name.split(/[ -]/).filter((word) => word.replace('.', '').length > 1 && !/^\p{Ll}+$/u.test(word));
  if (words.length === 0) return [];
  return passagesOf(
    text,
    new RegExp(
      `(?<![\\p{L}\\d])(?:${words.map((word) => word.replace(/[^\p{L}\p{M}]/gu, '.')).join('|')})(?![\\p{L}\\d])`,
      'giu',
    ),
  );
}
