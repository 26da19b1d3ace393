import { ENGLISH } from '../language/english.ts';
import type { Profile } from './profile.ts';

const { SALUTATION, LETTER_SIGNS, AD_SIGNS } = ENGLISH.patterns.documentKinds;

export type DocumentKind = 'resume' | 'cover_letter' | 'job_ad';

function count(signs: readonly RegExp[], text: string): number {
  return signs.filter((sign) => sign.test(text)).length;
}

/** When in doubt it is a resume: setting a person aside is worse than ranking a letter. */
export function kindOfDocument(text: string, profile: Profile): DocumentKind {
  const headed = (kind: string): boolean => profile.sections.some((section) => section.kind === kind);
  const datedRoles = profile.roles.filter(({ start }) => start !== null).length;
  const hasResumeHeadings = ['experience', 'education', 'skills'].filter(headed).length >= 2;
  if (datedRoles > 0 && (headed('experience') || headed('education'))) return 'resume';

  const letterSigns = count(LETTER_SIGNS, text);
  if (letterSigns >= (SALUTATION.test(text) ? 1 : 3))
    return hasResumeHeadings || datedRoles > 1 ? 'resume' : 'cover_letter';
  if (datedRoles > 1) return 'resume';
  const looksPersonal =
    hasResumeHeadings || (profile.name !== null && profile.emails.length + profile.phones.length > 0);
  return count(AD_SIGNS, text) >= (looksPersonal ? 4 : 2) ? 'job_ad' : 'resume';
}
