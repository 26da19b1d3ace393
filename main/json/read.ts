/** A line of `plainsift read --json`. Its keys are a promise: add to them, never rename or remove. */

import type { Surveyed } from '../../agent/library/ingest/survey.ts';
import type { DocumentKind } from '../../agent/library/store/document.ts';
import { kindOfDocument } from '../../agent/matching/resume/document-kind.ts';
import { highestDegree } from '../../agent/matching/resume/education.ts';
import type { Language, Profile, Role } from '../../agent/matching/resume/profile.ts';
import { readProfile } from '../../agent/matching/resume/read-profile.ts';
import { yearsOfExperience } from '../../agent/matching/resume/tenure.ts';
import type { ErrorCode } from '../../common/errors.ts';
import type { Degree } from '../../common/screening.ts';

interface ProfileJson extends Pick<Profile, 'name' | 'emails' | 'phones' | 'links' | 'location' | 'country'> {
  years_experience: number | null;
  highest_degree: Degree | null;
  roles: Pick<Role, 'title' | 'employer' | 'start' | 'end' | 'current'>[];
  credentials: string[];
  languages: Pick<Language, 'language' | 'level'>[];
}

export type ReadLine = { file: string } & (
  | { success: false; error_code: ErrorCode; error: string }
  | {
      success: true;
      kind: DocumentKind;
      text: string;
      hidden_text: string[];
      ocr: boolean;
      document_date: string | null;
      profile: ProfileJson;
    }
);

export function readLineOf({ file, reading }: Surveyed, asOf: string): ReadLine {
  if ('code' in reading) return { file, success: false, error_code: reading.code, error: reading.message };
  const { text } = reading;
  const { hidden_text, ocr, document_date } = reading.facts;
  const profile = readProfile(reading);
  const { name, emails, phones, links, location, country } = profile;
  return {
    file,
    success: true,
    kind: kindOfDocument(text, profile),
    text,
    hidden_text,
    ocr,
    document_date,
    profile: {
      name,
      emails,
      phones,
      links,
      location,
      country,
      years_experience: yearsOfExperience(profile, document_date, asOf),
      highest_degree: highestDegree(profile),
      roles: profile.roles.map(({ title, employer, start, end, current }) => ({
        title,
        employer,
        start,
        end,
        current,
      })),
      credentials: profile.credentials.map(({ start, end }) => text.slice(start, end)),
      languages: profile.languages.map(({ language, level }) => ({ language, level })),
    },
  };
}
