import { blank } from '../document/spans.ts';
import type { Profile } from './profile.ts';

/** What is scored and embedded: the same length, with everything personal blanked. */
export function scoredText(text: string, profile: Profile): string {
  return blank(text, profile.personal);
}
