import type { TextDocument } from '../../../common/document.ts';
import { blank, merge, overlaps, type Passage, rewrite } from '../document/spans.ts';
import { readFacts } from '../facts/read-facts.ts';
import { hasMixedCase } from '../language/writing.ts';
import { readCredentials } from './credentials.ts';
import { findPeriods } from './dates.ts';
import { readEducation } from './education.ts';
import { readLanguages } from './languages.ts';
import { maskLines, splitLines } from './lines.ts';
import { readLocation } from './location.ts';
import { findPersonal } from './personal.ts';
import type { Profile } from './profile.ts';
import { readRoles } from './roles.ts';
import { readSections } from './sections.ts';
import { PADDING, readSentences } from './sentences.ts';

function distinct(passages: readonly Passage[]): string[] {
  return [...new Set(passages.map(({ text }) => text))];
}

/** Keeps a sentence's shape where a name or a pronoun stood, so that "She led the ward" is still quoted whole. */
function standIn(mention: string): string {
  return (/^\p{Ll}/u.test(mention) ? 'x' : 'X').padEnd(mention.length, PADDING);
}

/** What a resume says of its person. Spans index `resume` as it is given. */
export function readProfile({ text: resume }: TextDocument): Profile {
  const { sections, lines: allLines } = readSections(splitLines(resume), resume.length);
  const allPeriods = findPeriods(resume);
  const { name, contacts, details, mentions, careerBreaks, isWithContacts } = findPersonal(
    resume,
    allLines,
    allPeriods,
  );

  // From here on nothing personal can be seen, so nothing can depend on it.
  const text = rewrite(blank(resume, details), mentions, standIn);
  const lines = maskLines(allLines, text);
  const periods = allPeriods.filter((period) => !overlaps(details, period));
  const mixedCase = hasMixedCase(text);
  const letters = name?.letters ? [name.letters] : [];

  const education = readEducation(text, lines, letters);
  const degrees = merge(education.map(({ span }) => span));
  const roles = readRoles({ text, lines, sections, periods, degrees, careerBreaks, mixedCase });
  const roleHeadings = merge(roles.map(({ heading }) => heading));
  const sentences = readSentences(text, lines, roleHeadings, mixedCase);
  const profile = {
    name: name?.text ?? null,
    emails: distinct(contacts.emails),
    phones: distinct(contacts.phones),
    links: distinct(contacts.links),
    location: readLocation(lines.filter((line) => isWithContacts(line) && !overlaps(roleHeadings, line))),
    sections,
    roles,
    education,
    credentials: readCredentials(text, lines, sentences, letters),
    languages: readLanguages(text, sections, sentences),
    sentences,
    personal: merge([...details, ...mentions]),
  };
  return { ...profile, ...readFacts(resume, profile) };
}
