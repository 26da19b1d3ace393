/** Finds the lines that name a section, and how firmly each does. */

import jaroWinkler from 'jaro-winkler';
import { ENGLISH } from '../../language/english.ts';
import { wordList } from '../../language/word-list.ts';
import { wordsOf } from '../../language/writing.ts';
import type { Heading, Line } from '../lines.ts';
import { SECTION_KINDS, type SectionKind } from '../profile.ts';

const { SOME_EXPERIENCE, SALUTATION, SIGN_OFF, EXPERIENCE_IN_SENTENCE, HEADS_ALONE } = ENGLISH.patterns.sections;

const KINDS_OF = new Map<string, SectionKind[]>();
for (const kind of SECTION_KINDS)
  for (const entry of wordList(ENGLISH.lists.headings, kind))
    KINDS_OF.set(entry, [...(KINDS_OF.get(entry) ?? []), kind]);
const FILLER = wordList(ENGLISH.lists.headings, 'filler');
const WEAK = wordList(ENGLISH.lists.headings, 'weak');
const KNOWN = new Set([...[...KINDS_OF.keys()].flatMap((entry) => entry.split(' ')), ...FILLER]);
const endsOf = (word: string): string => word.charAt(0) + word.slice(-1);
const BY_ENDS = new Map<string, string[]>();
for (const word of KNOWN) BY_ENDS.set(endsOf(word), [...(BY_ENDS.get(endsOf(word)) ?? []), word]);

/** "Skills", or the start of "Skills: Excel, SAP", "Work Experience (Gulf)" and a table's row. */
const LABEL = /^([^:\t|.,;(\d]{3,60}|[^:\t|.\d]{3,60}$)(?:\.?$|\([^)]{1,40}\)[\s:-]*$|[:\t|;][\s*_:-]*)/;
/** "E D U C A T I O N" */
const LETTER_SPACED = /^(?:\p{L} {1,3}){5}/u;
/** Headings that people also write inside each role. */
const NESTING: ReadonlySet<SectionKind> = new Set([
  'summary',
  'skills',
  'projects',
  'languages',
  'other',
  'credentials',
]);
const SPELT_ALIKE = 0.92;
const LONGEST = 6;

/** "Experiance" and "Qualifcation" are what they were meant to be. */
function respelt(word: string): string {
  if (word.length < 6 || KNOWN.has(word)) return word;
  const isNear = (known: string): boolean =>
    Math.abs(known.length - word.length) < 2 && jaroWinkler(known, word) >= SPELT_ALIKE;
  return BY_ENDS.get(endsOf(word))?.find(isNear) ?? word;
}

function kindsOf(label: string): readonly SectionKind[] | undefined {
  const spaced = LETTER_SPACED.test(label) ? label.replace(/ (?! )/g, '') : label;
  const written = wordsOf(spaced.replace(/[&,/]/g, ' and ').replaceAll('-', ' '));
  if (written.length > LONGEST || written.filter((word) => !KNOWN.has(word)).length > 2) return undefined;
  const words = written.map(respelt);
  const phrase = words.join(' ');
  if (!words.every((word) => KNOWN.has(word)))
    return SOME_EXPERIENCE.test(phrase) && !EXPERIENCE_IN_SENTENCE.test(label) ? ['experience'] : undefined;
  return phrase
    .split(' and ')
    .map((part) => {
      const own = part.split(' ');
      const keyword = own.findLast((word) => KINDS_OF.has(word) && !WEAK.has(word));
      const weak =
        own.every((word) => WEAK.has(word) || FILLER.has(word)) && own.find((word) => HEADS_ALONE.test(word));
      return KINDS_OF.get(part) ?? KINDS_OF.get(own.slice(-2).join(' ')) ?? KINDS_OF.get(keyword ?? (weak || ''));
    })
    .find((kinds) => kinds !== undefined);
}

interface Found extends Heading {
  line: Line;
  label: string;
}

function headingOf(line: Line, above: Line | undefined): Found | undefined {
  if (SALUTATION.test(line.text)) return { line, label: '', kinds: ['letter'], inline: true, firm: true };
  const [matched, label] = LABEL.exec(line.text) ?? [];
  const kinds = label && kindsOf(label);
  if (!matched || !label || !kinds) return undefined;
  const inline = matched.length < line.text.length;
  const standsOut = line.bold || label === label.toUpperCase() || (!inline && /:[\s-]*$/.test(matched));
  const endsWrappedLine = /^[a-z]/.test(label) && !line.afterGap && /[A-Z].{50}/.test(above?.text ?? '');
  const isField = inline && (line.label?.kind === 'project' || line.label?.kind === 'contact');
  if (endsWrappedLine || isField || (line.bullet && !standsOut && !line.text.includes(':'))) return undefined;
  return { line, label, kinds, inline, firm: !line.bullet || standsOut };
}

/** "Achievements:" under a role, or "Languages: Java, Go" under Skills, need not start a section. */
function isNested(heading: Found, open: Found, repeated: boolean): boolean {
  if (heading.inline && !open.inline)
    return !heading.kinds.includes('experience') && !heading.kinds.includes('education');
  if (!open.kinds.includes('experience') || !heading.kinds.every((kind) => NESTING.has(kind))) return false;
  const looks = ({ line, label }: Found): number[] => [
    Number(label === label.toUpperCase()),
    Number(!line.text.includes(':')),
    Number(line.bold),
    Math.round(line.block.size * 10) / 10,
  ];
  const [inner, outer] = [looks(heading), looks(open)];
  return repeated || inner.reduce((sum, look, index) => sum + Math.sign(look - (outer[index] ?? 0)), 0) < 0;
}

/** Each line with its heading, and the kind of the firm heading above it. A letter ends with the name under its sign-off. */
export function underHeadings(lines: readonly Line[]): Line[] {
  const all = lines.map((line, index) => headingOf(line, lines[index - 1]));
  const uses = new Map<string, number>();
  for (const heading of all) if (heading) uses.set(heading.label, (uses.get(heading.label) ?? 0) + 1);
  let open: Found | undefined;
  let section: SectionKind = 'header';
  return lines.map((line, index) => {
    const found = all[index];
    const isStacked = [index - 1, index - 2].every((above) => all[above]?.inline === false);
    const nested = found && open && isNested(found, open, (uses.get(found.label) ?? 0) > 1);
    const opens = found && { kinds: found.kinds, inline: found.inline, firm: found.firm && !nested && !isStacked };
    if (section === 'letter' && SIGN_OFF.test(lines[index - 2]?.text ?? '')) section = 'header';
    if (opens?.firm) [open, section] = [found, opens.kinds[0] ?? section];
    const { start, end, text, block, bullet, bold, afterGap, label } = line;
    return { start, end, text, block, bullet, bold, afterGap, label, opens, section, heading: opens?.inline === false };
  });
}

export function isSignOff({ text }: Line): boolean {
  return SIGN_OFF.test(text);
}
