import { blank, rewrite } from '../document/spans.ts';
import { findNameWords } from './mentions.ts';
import type { Profile } from './profile.ts';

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
