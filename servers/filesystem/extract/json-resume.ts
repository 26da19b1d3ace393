/** A JSON Resume (jsonresume.org/schema), set out as a conventional resume. */
import { z } from 'zod';
import { assemble } from './layout/assemble.ts';
import { GAP, type Line } from './layout/line.ts';
import { ORDINARY_SIZE, paragraphLines } from './layout/paragraph.ts';
import type { Extraction } from './reader.ts';
import { decode } from './text.ts';

/** Programs leave fields out, or write null or a number. A field that makes no sense costs only itself. */
const Words = z.union([z.string(), z.number().transform(String)]).catch('');
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const Phrases = listOf(Words);
const dated = { startDate: Words, endDate: Words };
const described = { summary: Words, description: Words, highlights: Phrases, keywords: Phrases };
const entriesOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  listOf(z.object(shape).nullable().catch(null)).transform((entries) => entries.filter((entry) => entry !== null));

/** `company` is the schema's earlier word for `name`, and a volunteer's is `organization`. */
const Roles = entriesOf({
  name: Words,
  company: Words,
  organization: Words,
  position: Words,
  location: Words,
  ...dated,
  ...described,
});

const Resume = z.object({
  basics: z.object({
    name: Words,
    label: Words,
    email: Words,
    phone: Words,
    url: Words,
    summary: Words,
    location: z.object({ city: Words, region: Words, countryCode: Words }).optional().catch(undefined),
    profiles: entriesOf({ url: Words }),
  }),
  work: Roles,
  volunteer: Roles,
  education: entriesOf({ institution: Words, studyType: Words, area: Words, score: Words, courses: Phrases, ...dated }),
  certificates: entriesOf({ name: Words, issuer: Words, date: Words }),
  awards: entriesOf({ title: Words, awarder: Words, date: Words, summary: Words }),
  publications: entriesOf({ name: Words, publisher: Words, releaseDate: Words, summary: Words }),
  skills: entriesOf({ name: Words, level: Words, keywords: Phrases }),
  languages: entriesOf({ language: Words, fluency: Words }),
  projects: entriesOf({ name: Words, ...dated, ...described }),
  interests: entriesOf({ name: Words, keywords: Phrases }),
  references: entriesOf({ name: Words, reference: Words }),
  meta: z.object({ lastModified: Words }).optional().catch(undefined),
});
type Resume = z.infer<typeof Resume>;

const SIZES = { name: 2 * ORDINARY_SIZE, heading: 1.25 * ORDINARY_SIZE };
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

function plain(text: string): Line[] {
  return text.trim() === '' ? [] : paragraphLines([{ text, size: ORDINARY_SIZE, isBold: false }]);
}

function bold(text: string, size = ORDINARY_SIZE): Line[] {
  return text === '' ? [] : paragraphLines([{ text, size, isBold: true }]);
}

function bullets(items: string[]): Line[] {
  return items.filter(Boolean).flatMap((item) => plain(`• ${item}`));
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** `2019-04-01` gives `April 2019`. A year alone stays as it is. */
function monthOf(date: string): string {
  const [, year, month] = /^(\d{4})-(\d\d)/.exec(date) ?? [];
  return year ? joined(' ', MONTHS[Number(month) - 1], year) : date;
}

/** The schema leaves out the end of what still goes on. */
function periodOf({ startDate, endDate }: { startDate: string; endDate: string }): string {
  return startDate ? `${monthOf(startDate)} – ${monthOf(endDate) || 'Present'}` : monthOf(endDate);
}

function descriptionOf({ description, summary, highlights, keywords }: Resume['projects'][number]): Line[] {
  return [...plain(description), ...plain(summary), ...bullets([...highlights, joined(', ', ...keywords)]), GAP];
}

function roleOf(role: Resume['work'][number]): Line[] {
  const employer = joined(', ', role.name || role.company || role.organization, role.location);
  return [...bold(role.position), ...plain(employer), ...plain(periodOf(role)), ...descriptionOf(role)];
}

function studyOf(study: Resume['education'][number]): Line[] {
  const notes = [study.score && `Grade: ${study.score}`, ...study.courses];
  const degree = bold(joined(' in ', study.studyType, study.area));
  return [...degree, ...plain(study.institution), ...plain(periodOf(study)), ...bullets(notes), GAP];
}

function countryOf(code = ''): string | undefined {
  return /^[a-z]{2}$/i.test(code) ? new Intl.DisplayNames('en', { type: 'region' }).of(code.toUpperCase()) : code;
}

function headOf({ name, label, email, phone, url, location, profiles }: Resume['basics']): Line[] {
  const place = joined(', ', location?.city, location?.region, countryOf(location?.countryCode));
  const contacts = [label, place, email, phone, url, ...profiles.map((profile) => profile.url)];
  return [...bold(name, SIZES.name), ...contacts.flatMap(plain)];
}

function sectionsOf(resume: Resume): Record<string, Line[]> {
  const listed = (...parts: string[]): Line[] => bullets([joined(', ', ...parts)]);
  const grouped = (name: string, keywords: string[]): Line[] =>
    bullets([joined(': ', name, joined(', ', ...keywords))]);
  return {
    Summary: plain(resume.basics.summary),
    'Work Experience': resume.work.flatMap(roleOf),
    'Volunteer Experience': resume.volunteer.flatMap(roleOf),
    Education: resume.education.flatMap(studyOf),
    Certifications: resume.certificates.flatMap(({ name, issuer, date }) => listed(name, issuer, monthOf(date))),
    Skills: resume.skills.flatMap(({ name, level, keywords }) =>
      grouped(joined(' ', name, level && `(${level})`), keywords),
    ),
    Languages: resume.languages.flatMap(({ language, fluency }) => grouped(language, [fluency])),
    Projects: resume.projects.flatMap((project) => [
      ...bold(project.name),
      ...plain(periodOf(project)),
      ...descriptionOf(project),
    ]),
    Awards: resume.awards.flatMap(({ title, awarder, date, summary }) =>
      listed(title, awarder, monthOf(date), summary),
    ),
    Publications: resume.publications.flatMap((work) =>
      listed(work.name, work.publisher, monthOf(work.releaseDate), work.summary),
    ),
    Interests: resume.interests.flatMap(({ name, keywords }) => grouped(name, keywords)),
    References: resume.references.flatMap(({ name, reference }) => [...bold(name), ...plain(reference)]),
  };
}

export function readJsonResume(bytes: Buffer): Extraction {
  const resume = Resume.parse(JSON.parse(decode(bytes)));
  const sections = Object.entries(sectionsOf(resume)).flatMap(([heading, lines]) =>
    lines.length > 0 ? [GAP, ...bold(heading, SIZES.heading), ...lines] : [],
  );
  return { ...assemble([...headOf(resume.basics), ...sections]), saved: resume.meta?.lastModified };
}
