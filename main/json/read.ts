/** A line of `plainsift read --json`. Its keys are a promise: add to them, never rename or remove. */

import type { ReadFile } from '../../agent/library/ingest/survey.ts';
import { type DocumentKind, kindOf, profileOf, textSourceOf } from '../../agent/library/store/document.ts';
import { NOT_RANKED_REASONS } from '../../agent/library/store/inventory.ts';
import { languageOf } from '../../agent/matching/language/detect.ts';
import { highestDegree } from '../../agent/matching/resume/education.ts';
import type { Profile, SpokenLanguage } from '../../agent/matching/resume/profile.ts';
import { yearsOfExperience } from '../../agent/matching/resume/tenure.ts';
import type { ErrorCode } from '../../common/errors.ts';
import type { Employer, Facts, Home, Notice, Pay, Quoted, RightToWork } from '../../common/facts.ts';
import type { Origin } from '../../common/origin.ts';
import type { Degree } from '../../common/screening.ts';

type WithQuote<Fact> = Omit<Quoted<Fact>, 'span'> & { quote: string };

interface FactsJson {
  home: WithQuote<Home> | null;
  employer: WithQuote<Employer> | null;
  notice: WithQuote<Notice> | null;
  pay: WithQuote<Pay> | null;
  right_to_work: WithQuote<RightToWork>[];
}

interface ProfileJson extends Pick<Profile, 'name' | 'emails' | 'phones' | 'links' | 'location' | 'country'> {
  years_experience: number | null;
  highest_degree: Degree | null;
  roles: Pick<Profile['roles'][number], 'title' | 'employer' | 'start' | 'end' | 'current' | 'country'>[];
  facts: FactsJson;
  credentials: string[];
  languages: Pick<SpokenLanguage, 'language' | 'level'>[];
}

export type ReadLine = { file: string } & (
  | { success: false; error_code: ErrorCode; error: string }
  | {
      success: true;
      kind: DocumentKind;
      language: string | null;
      text: string;
      hidden_text: string[];
      ocr: boolean;
      document_date: string | null;
      origin: Origin | null;
      profile: ProfileJson;
    }
);

function factsJson({ home, employer, notice, pay, rightToWork }: Facts, text: string): FactsJson {
  const quoted = <Fact>({ span, ...fact }: Quoted<Fact>): WithQuote<Fact> => ({
    ...fact,
    quote: text.slice(span.start, span.end),
  });
  return {
    home: home && quoted<Home>(home),
    employer: employer && quoted<Employer>(employer),
    notice: notice && quoted<Notice>(notice),
    pay: pay && quoted<Pay>(pay),
    right_to_work: rightToWork.map(quoted<RightToWork>),
  };
}

export async function readLineOf({ file, reading }: ReadFile, asOf: string): Promise<ReadLine> {
  if ('code' in reading) return { file, success: false, error_code: reading.code, error: reading.message };
  const { text } = reading;
  const { hidden_text, ocr, document_date, origin = null } = reading.facts;
  const source = textSourceOf(reading.facts);
  const profile = profileOf(source, reading);
  const { name, emails, phones, links, location, country } = profile;
  const kind = kindOf(source, text, profile);
  if (source === 'message' && kind !== 'resume')
    return { file, success: false, error_code: 'NO_TEXT', error: NOT_RANKED_REASONS.no_resume };
  return {
    file,
    success: true,
    kind,
    language: await languageOf(text),
    text,
    hidden_text,
    ocr,
    document_date,
    origin,
    profile: {
      name,
      emails,
      phones,
      links,
      location,
      country,
      years_experience: yearsOfExperience(profile, document_date, asOf),
      highest_degree: highestDegree(profile),
      roles: profile.roles.map(({ title, employer, start, end, current, country }) => ({
        title,
        employer,
        start,
        end,
        current,
        country,
      })),
      facts: factsJson(profile.facts, text),
      credentials: profile.credentials.map(({ start, end }) => text.slice(start, end)),
      languages: profile.languages.map(({ language, level }) => ({ language, level })),
    },
  };
}
