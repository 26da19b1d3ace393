import { exactHeading, type Heading, headingOf, leadInOf, type Section } from './headings.ts';
import type { Sentence } from './sentences.ts';
import { DURATION, substanceOf } from './words.ts';

/** A sentence that is not a heading, and where in the ad it stands. */
export interface Statement extends Sentence {
  section: Section;
  /** The field whose value it is, in lower case: "location" for "Location: Leeds". */
  field: string | null;
}

/** "Education: High school diploma" */
const LABELLED = /^([^:]{2,60}?) ?(?::| -) (.+)$/;
/** "One of the following certifications:" */
const CHOICE = /\b(?:one|any|either)(?: or more)? of (?:the following|these)\b/i;
const LONGEST_CHOICE = 6;

/** Follows the headings down the page. */
class Outline {
  section: Section = 'role';
  /** The priority that a facet such as "Education" takes. */
  private priority: Section = 'must';
  private interrupted: { line: number; section: Section } | null = null;

  /** A label on a list item ("- Preferred: MBA") holds only for its line. */
  enter(heading: Exclude<Heading, 'field'>, label: string, line: number | null): void {
    if (line !== null) this.interrupted ??= { line, section: this.section };
    else this.interrupted = null;
    this.section = heading === 'facet' ? this.priority : heading;
    if (line !== null || heading === 'facet') return;
    this.priority = heading === 'nice' && !/experience|education|licens|certif/i.test(label) ? 'nice' : 'must';
  }

  reach({ line, bulleted }: Sentence): void {
    if (!this.interrupted || (this.interrupted.line === line && !bulleted)) return;
    this.section = this.interrupted.section;
    this.interrupted = null;
  }
}

function headingIn({ text, bulleted }: Sentence, section: Section): Heading | null {
  if (/[:…]$/.test(text)) return leadInOf(text.slice(0, -1));
  const heading = bulleted || LABELLED.test(text) ? null : headingOf(text);
  // Among benefits, "Bonus" and "Training" are items.
  return section === 'other' && /^(?:bonus|education)\b(?! points| if| skills| and)/i.test(text) ? null : heading;
}

/** Makes one sentence of "One of the following:" and its items, so that any of them meets it. */
function joinChoices(sentences: Sentence[]): Sentence[] {
  const joined: Sentence[] = [];
  let skipped = 0;
  for (const [index, sentence] of sentences.entries()) {
    if (skipped-- > 0) continue;
    const following =
      sentence.text.endsWith(':') && CHOICE.test(sentence.text)
        ? sentences.slice(index + 1, index + 1 + LONGEST_CHOICE)
        : [];
    const end = following.findIndex(({ text }) => text.split(' ').length > 4 || text.endsWith(':') || headingOf(text));
    const items = (end < 0 ? following : following.slice(0, end)).map(({ text }) =>
      text.replace(/[,.;]?(?: or)?$/i, ''),
    );
    skipped = items.length > 1 ? items.length : 0;
    joined.push(skipped ? { ...sentence, text: `${sentence.text} ${items.join(' or ')}` } : sentence);
  }
  return joined;
}

export function statementsOf(sentences: Sentence[]): Statement[] {
  const outline = new Outline();
  const statements: Statement[] = [];
  let field: string | null = null;
  for (const sentence of joinChoices(sentences)) {
    outline.reach(sentence);
    const say = (text: string): void => {
      statements.push({ ...sentence, text, section: field ? 'other' : outline.section, field });
      field = null;
    };
    const follow = (heading: Heading, label: string, line: number | null): void => {
      field = heading === 'field' ? label.toLowerCase().replace(/ ?:$/, '') : null;
      if (heading !== 'field') outline.enter(heading, label, line);
    };
    const heading = headingIn(sentence, outline.section);
    const [, label = '', value = ''] = LABELLED.exec(sentence.text) ?? [];
    const labelled = sentence.text.includes(': ') ? headingOf(label) : exactHeading(label);
    if (heading) {
      // "Salary" above a list is a section, not a field.
      follow(
        heading === 'field' && /^(?:salary|pay)\b/i.test(sentence.text) && !sentence.text.endsWith(':')
          ? 'other'
          : heading,
        sentence.text,
        null,
      );
      // "Required skills (6+ years in IT):" asks for something itself.
      const aside = /\(([^()]*)\)/.exec(sentence.text)?.[1] ?? sentence.text;
      if (DURATION.test(aside) || /\b(?:looking for|seeking) an? /i.test(aside)) say(aside);
    } else if (labelled) {
      const inList = ['must', 'nice', 'duty'].includes(outline.section) && sentence.bulleted;
      follow(labelled, label, inList ? sentence.line : null);
      say(
        /^experience$/i.test(label) &&
          substanceOf(value.replace(DURATION, '')).length === 0 &&
          !/experience/i.test(value)
          ? `${value.replace(/\.$/, '')} of experience`
          : value,
      );
    } else if (!sentence.text.endsWith(':') || sentence.text.split(' ').length > 4) {
      say(sentence.text);
    }
  }
  return statements;
}
