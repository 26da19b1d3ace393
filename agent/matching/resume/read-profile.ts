import type { TextDocument } from '../../../common/document.ts';
import { blank, merge, overlaps, type Passage, rewrite } from '../document/spans.ts';
import { readFacts } from '../facts/read-facts.ts';
import { confidenceInDates } from './confidence.ts';
import { readCredentials } from './credentials.ts';
import { findPeriods } from './dates.ts';
import { readEducation } from './education.ts';
import { readLanguages } from './languages.ts';
import { type Model, shippedModel } from './learnt/model.ts';
import { maskLines, splitLines } from './lines.ts';
import { readLocation } from './location.ts';
import { type Page, pageOf } from './page.ts';
import { findPersonal, type Personal } from './personal.ts';
import type { Profile } from './profile.ts';
import { findEntries } from './roles/entries.ts';
import { readRoles } from './roles/roles.ts';
import { underHeadings } from './sections/headings.ts';
import { sectionsOf } from './sections/sections.ts';
import { readSentences } from './sentences.ts';
import { readStatedYears } from './stated-years.ts';
import { PADDING } from './wrapping.ts';

function distinct(passages: readonly Passage[]): string[] {
  return [...new Set(passages.map(({ text }) => text))];
}

function rounded(chance: number): number {
  return Math.round(chance * 100) / 100;
}

/** Keeps a sentence's shape where a name or a pronoun stood, so that "She led the ward" is still quoted whole. */
function standIn(mention: string): string {
  return (/^\p{Ll}/u.test(mention) ? 'x' : 'X').padEnd(mention.length, PADDING);
}

/** Takes the person out of the resume. The page shows nothing personal, so nothing that is read from it can depend on that. */
export function partPersonal(document: TextDocument, model: Model): { personal: Personal; page: Page } {
  const lines = underHeadings(splitLines(document));
  const periods = findPeriods(document.text);
  const personal = findPersonal(document.text, lines, periods, model);
  const text = rewrite(blank(document.text, personal.details), personal.mentions, standIn);
  const masked = {
    text,
    lines: maskLines(lines, text),
    periods: periods.filter((period) => !overlaps(personal.details, period)),
  };
  return { personal, page: pageOf(masked, model) };
}

/** What a resume says of its person. Spans index the document's text. */
export function readProfile(document: TextDocument, model: Model = shippedModel()): Profile {
  const { personal, page } = partPersonal(document, model);
  const { name, contacts, details, mentions, careerBreaks, isWithContacts } = personal;
  const { text, lines } = page;
  const letters = name?.letters ? [name.letters] : [];

  const sections = sectionsOf(lines, text.length);
  const { education, confidence: degree } = readEducation(page, letters, model);
  const { entries, leftOut } = findEntries(page, model);
  const read = readRoles(page, entries, sections, [...careerBreaks, ...education.map(({ span }) => span)]);
  const roles = read.map(({ role }) => role);
  const roleHeadings = merge(roles.map(({ heading }) => heading));
  const sentences = readSentences(text, lines, page.wrapped, roleHeadings, page.mixedCase);
  const statedYears = readStatedYears(page);
  const profile = {
    name: name?.text ?? null,
    emails: distinct(contacts.emails),
    phones: distinct(contacts.phones),
    links: distinct(contacts.links),
    location: readLocation(lines.filter((line) => isWithContacts(line) && !overlaps(roleHeadings, line))),
    sections,
    roles,
    statedYears,
    education,
    credentials: readCredentials(text, lines, sentences, letters),
    languages: readLanguages(text, sections, sentences),
    sentences,
    personal: merge([...details, ...mentions]),
    confidence: {
      name: rounded(name?.chance ?? 0),
      roles: rounded(read.reduce((sum, { chance }) => sum + chance / read.length, 0)),
      dates: rounded(confidenceInDates(roles, leftOut, statedYears)),
      degree: rounded(degree),
    },
  };
  return { ...profile, ...readFacts(document.text, profile) };
}
