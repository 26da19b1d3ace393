import headings from '../../../data/resume/headings.txt?raw';
import { wordList } from '../language/word-list.ts';
import { wordsOf } from '../language/writing.ts';
import type { Line } from './lines.ts';
import type { Section, SectionKind } from './profile.ts';

const KINDS = [
  'summary',
  'experience',
  'education',
  'skills',
  'credentials',
  'languages',
  'projects',
  'interests',
  'references',
  'other',
] as const;
const KIND_OF = new Map(KINDS.flatMap((kind) => [...wordList(headings, kind)].map((entry) => [entry, kind] as const)));
const FILLER = wordList(headings, 'filler');
/** Headings only when they stand alone: "Work" is one, "Social Work" and "Work Skills" say nothing by it. */
const ONLY_ALONE = new Set(['work', 'career', 'about', 'positions', 'formation', 'jobs', 'school']);

/** "Skills", or the start of "Skills: Excel, SAP" and of a table's row. */
const LABEL = /^([^:\t|.,\d]{4,50}|[^:\t|.\d]{4,50}$)(?:$|[:\t|][\s*_:-]*)/;
/** "Teaching Experience", but not the skill "Customer Experience". */
const SOME_EXPERIENCE = /^(?!customer|user|patient|guest|client|years)(?:[a-z-]+ ){1,3}experience$/;
/** Headings that people also write inside each role. */
const NESTING: ReadonlySet<SectionKind> = new Set(['summary', 'skills', 'projects', 'languages', 'other']);
/** So many headings in a row were read apart from what they head. */
const STACKED = 4;

interface Heading {
  line: Line;
  kind: SectionKind;
  label: string;
  /** Content follows on the same line. */
  inline: boolean;
  /** It is in lower case below a full line, as the last word of "…five years of / experience" is. */
  mayEndWrappedLine: boolean;
}

function kindOf(label: string): SectionKind | undefined {
  const words = wordsOf(label);
  const phrase = words.join(' ');
  const whole = KIND_OF.get(phrase);
  if (whole) return whole;
  if (words.every((word) => KIND_OF.has(word) || FILLER.has(word))) {
    const keyword = words.find((word) => KIND_OF.has(word) && !ONLY_ALONE.has(word));
    return KIND_OF.get(words.slice(-2).join(' ')) ?? KIND_OF.get(keyword ?? '');
  }
  return SOME_EXPERIENCE.test(phrase) && !/^[A-Z].* experience$/.test(label) ? 'experience' : undefined;
}

function headingOf(line: Line, above: Line | undefined): Heading | undefined {
  const [matched, label] = LABEL.exec(line.text) ?? [];
  const kind = label && kindOf(label);
  if (!matched || !label || !kind) return undefined;
  const inline = matched.length < line.text.length;
  const mayEndWrappedLine = /^[a-z]/.test(label) && !line.afterGap && (above?.text.length ?? 0) > 50;
  const isListItem = line.bullet && (inline || label !== label.toUpperCase());
  return isListItem ? undefined : { line, kind, label, inline, mayEndWrappedLine };
}

/** "Achievements:" under a role, or "Languages: Java, Go" under Skills, starts no section. */
function isNested(heading: Heading, open: Heading | undefined, repeated: boolean): boolean {
  if (!open || !NESTING.has(heading.kind)) return false;
  if (open.kind === 'skills' || open.kind === 'education') return heading.inline && !open.inline;
  if (open.kind !== 'experience') return false;
  const hasColon = ({ line }: Heading): boolean => line.text.includes(':');
  const inCapitals = ({ label }: Heading): boolean => label === label.toUpperCase();
  if (inCapitals(heading) && !inCapitals(open)) return false;
  return repeated || (hasColon(heading) && (!hasColon(open) || inCapitals(open) !== inCapitals(heading)));
}

function findHeadings(lines: readonly Line[]): Map<Line, Heading> {
  const all = lines.flatMap((line, index) => headingOf(line, lines[index - 1]) ?? []);
  const usesCapitals = all.some(({ label }) => /^[A-Z]/.test(label));
  const candidates = all.filter(({ mayEndWrappedLine }) => !(usesCapitals && mayEndWrappedLine));
  const lastUse = new Map(candidates.map((heading) => [heading.label, heading]));
  const nestedLabels = new Set<string>();
  const found = new Map<Line, Heading>();
  let open: Heading | undefined;
  for (const heading of candidates) {
    const repeated = lastUse.get(heading.label) !== heading && heading.line.text.includes(':');
    if (isNested(heading, open, repeated || nestedLabels.has(heading.label))) {
      nestedLabels.add(heading.label);
    } else {
      found.set(heading.line, heading);
      open = heading;
    }
  }
  return found;
}

/** Divides a text of `length` characters at its headings, and tells each line where it stands. */
export function readSections(unplaced: readonly Line[], length: number): { sections: Section[]; lines: Line[] } {
  const found = findHeadings(unplaced);
  let open: Section = { kind: 'header', start: 0, end: length };
  const sections = [open];
  let inARow = 0;
  const lines = unplaced.map((line, index) => {
    const heading = found.get(line);
    const standsAlone = heading !== undefined && !heading.inline;
    inARow = standsAlone ? inARow + 1 : 0;
    if (heading) {
      const kind = inARow >= STACKED ? 'other' : heading.kind;
      if (index === 0) {
        open.kind = kind;
      } else {
        open.end = line.start;
        open = { kind, start: line.start, end: length };
        sections.push(open);
      }
    }
    return { ...line, section: open.kind, heading: standsAlone };
  });
  return { sections, lines };
}
