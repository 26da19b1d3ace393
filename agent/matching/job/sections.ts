import { JOB_NAME } from '../language/job-titles.ts';
import { kindOf } from '../requirement/kind.ts';
import {
  announcedBy,
  asksAndAnswers,
  changesSubject,
  exactHeading,
  type Heading,
  headingOf,
  leadInOf,
  opensExtras,
  type Section,
} from './headings.ts';
import { isPersonalField, isPersonalValue } from './personal-fields.ts';
import { prioritised } from './priority.ts';
import type { Sentence } from './sentences.ts';
import { isBareTenure, tenureIn } from './tenure.ts';
import { SHOWABLE, substanceOf } from './words.ts';

/** A sentence that is not a heading, and where in the ad it stands. */
export interface Statement extends Sentence {
  section: Section;
  /** The field whose value it is, in lower case: "location" for "Location: Leeds". */
  field: string | null;
  /** The words of the heading above it. */
  heading: string;
  /** A field stands between it and the list that it may belong to. */
  isBelowField?: boolean;
  /** In a brief, a name that may as well be a place's. */
  isDoubtful?: boolean;
}

/** "Education: High school diploma" */
const LABELLED = /^([^:]{2,60}?) ?(?::| -) (.+)$/;
/** "One of the following certifications:" */
const CHOICE = /\b(?:at least )?(?:one|any|either)(?: or more)? of (?:the following|these)\b.*:$/i;
const NAMES_THE_JOB = /^(?:person|job|role) (?:spec(?:ification)?|description|profile)$/i;
const TRAILS_OFF = /(?:\.\.\.|…)$/;
const LONGEST_CHOICE = 6;
/** Among benefits, these are items and not headings. */
const BENEFIT = /^(?:bonus|education|certifications?)$/i;
/** "Preferred experience" speaks for one facet; "Preferred qualifications" for all that follow. */
const ONE_FACET = /experience|education|licens|certif/i;
/** Below these stands a signature or a message, and not the rest of a list. */
const CONTACT_FIELD = /^(?:phone|tel|email|contact number|address|from|to|cc|sent|date|subject|re)$/;

function isList(section: Section): boolean {
  return section === 'must' || section === 'nice' || section === 'duty' || section === 'unwanted';
}

/** Follows the headings down the page. */
class Outline {
  readonly statements: Statement[] = [];
  private section: Section = 'role';
  /** The section that a facet such as "Education" opens. */
  private priority: Section = 'must';
  private heading = '';
  private field: string | null = null;
  /** A label such as "Nationality:" alone on its line, below which any number of values may stand. */
  private personalField: string | null = null;
  private isBelowField = false;
  /** A label that holds only for its own line or list item: "- Preferred: MBA". */
  private aside: { label: Sentence; section: Section } | null = null;
  private lastBulletLine: number | null = null;

  read(sentence: Sentence, next: Sentence | undefined): void {
    const { text, line, bulleted } = sentence;
    if (this.aside && (this.aside.label.line !== line || (bulleted && this.aside.label.bulleted))) this.aside = null;
    const worded = this.headingIn(sentence, next);
    const isBelowMusts = this.statements.at(-1)?.section === 'must' && !bulleted && (worded ?? 'must') === 'must';
    const heading = isBelowMusts && opensExtras(text) ? 'nice' : worded;
    if (heading) this.readHeading(heading, sentence);
    else if (this.personalField && !LABELLED.test(text)) this.readBelowPersonalField(sentence, next);
    else if (this.isUnknownHeading(sentence, next)) this.enter('role', text, sentence);
    else if (text.endsWith(':')) this.readLeadIn(sentence);
    else this.readItem(sentence);
  }

  private headingIn({ text, bulleted }: Sentence, next: Sentence | undefined): Heading | null {
    // "Jen," opens a message.
    if (/^(?:\S+ ){0,2}\S+,$/.test(text) && !JOB_NAME.test(text) && this.statements.every(({ field }) => field))
      return 'role';
    if (text.endsWith(':')) return leadInOf(text.slice(0, -1));
    if (bulleted || LABELLED.test(text) || (this.section === 'other' && BENEFIT.test(text))) return null;
    // "ICU nurse needed" above a list is the title, and "CPA preferred" an item.
    const isItem = prioritised(text).priority !== null && !changesSubject(text);
    const isAboveList = next?.bulleted === true && !JOB_NAME.test(text) && !isItem;
    return announcedBy(text, isAboveList);
  }

  /** A line that is set out as a heading, in words that no list knows. The items below must then speak for themselves. */
  private isUnknownHeading({ text, bulleted, opensLine, line }: Sentence, next: Sentence | undefined): boolean {
    if (bulleted || !opensLine || !next || next.line === line || this.statements.length === 0) return false;
    // Inside a list without bullets, a line above a bullet is that bullet's parent.
    const isAboveList = next.bulleted && (this.lastBulletLine !== null || this.section === 'role');
    const standsOut =
      TRAILS_OFF.test(text) || asksAndAnswers(text) || (text === text.toUpperCase() && /[a-z]/.test(next.text));
    const isHeading = (isAboveList || standsOut) && changesSubject(text) && !JOB_NAME.test(text);
    return isHeading && !SHOWABLE.test(text) && kindOf(text) === 'skill';
  }

  private readHeading(heading: Heading, sentence: Sentence): void {
    // "Salary" above a list is a section, not a field.
    this.enter(/^(?:salary|pay)$/i.test(sentence.text) ? 'other' : heading, sentence.text, sentence);
    if (this.field && isPersonalField(this.field)) this.personalField = this.field;
    // "Required skills (6+ years in IT):" and "We are looking for a chef with:" say something themselves.
    const said = /\(([^()]*)\)/.exec(sentence.text)?.[1] ?? sentence.text;
    if (tenureIn(said) || /\b(?:looking for|seeking) an? /i.test(said)) this.say(sentence, said);
  }

  private readBelowPersonalField(sentence: Sentence, next: Sentence | undefined): void {
    if (isPersonalValue(sentence.text)) {
      this.field = this.personalField;
      this.say(sentence, sentence.text);
      return;
    }
    // Where a value is due, the line may be one that no list knows, so it must speak for itself.
    if (this.field) this.aside = { label: { ...sentence, bulleted: false }, section: 'role' };
    this.field = null;
    this.personalField = null;
    this.read(sentence, next);
  }

  /** A sub-heading, or the words before a list: "Working knowledge of these systems:". */
  private readLeadIn(sentence: Sentence): void {
    const { text, bulleted } = sentence;
    if (this.section === 'duty') return;
    const asks = SHOWABLE.test(text) || kindOf(text) !== 'skill';
    if (asks && (kindOf(text) !== 'skill' || substanceOf(text).length > 1)) this.say(sentence, text);
    else if (!asks && !bulleted && isList(this.section) && text.split(' ').length > 5) this.section = 'role';
  }

  private readItem(sentence: Sentence): void {
    const [, label = '', value = ''] = LABELLED.exec(sentence.text) ?? [];
    const heading = sentence.text.includes(': ') ? headingOf(label) : exactHeading(label);
    // "Person specification: Buyer" names the job.
    if (NAMES_THE_JOB.test(label) && JOB_NAME.test(value) && this.statements.length === 0) {
      this.field = 'title';
      this.say(sentence, value);
      return;
    }
    if (!heading) {
      this.say(sentence, sentence.text);
      return;
    }
    const isAside = heading === 'facet' ? this.section !== 'must' && this.section !== 'nice' : false;
    if (heading !== 'field' && (isAside || (sentence.bulleted && isList(this.section)))) {
      this.aside = { label: sentence, section: heading === 'facet' ? this.priority : heading };
    } else this.enter(heading, label, sentence);
    const onlyYears = /^experience$/i.test(label) && isBareTenure(value.replace(/\.$/, ''));
    this.say(sentence, onlyYears ? `${value.replace(/\.$/, '')} of experience` : value);
    // A label speaks only for its own line.
    this.heading = '';
    if (heading === 'nice' && !this.aside) this.priority = 'must';
  }

  private enter(heading: Heading, label: string, { bulleted, line }: Sentence): void {
    const field = label.toLowerCase().replace(/ ?:$/, '');
    this.field = heading === 'field' ? field : null;
    this.personalField = null;
    if (heading === 'field') {
      const endsList = !bulleted && isList(this.section) && this.statements.at(-1)?.line !== line;
      const cutsList = isPersonalField(field) || this.section === 'must' || this.section === 'nice';
      this.isBelowField = !CONTACT_FIELD.test(field) && (this.isBelowField || cutsList);
      if (endsList) this.section = 'role';
      return;
    }
    this.isBelowField = false;
    this.heading = label;
    this.aside = null;
    this.lastBulletLine = null;
    this.section = heading === 'facet' ? this.priority : heading;
    if (heading !== 'facet') this.priority = heading === 'nice' && !ONE_FACET.test(label) ? 'nice' : 'must';
  }

  private say(sentence: Sentence, text: string): void {
    if (sentence.bulleted) this.lastBulletLine = sentence.line;
    // A plain line below a bulleted list is prose, such as a closing paragraph or a signature.
    const isBelowList = isList(this.section) && this.lastBulletLine !== null && sentence.line > this.lastBulletLine;
    const section = this.field ? 'other' : (this.aside?.section ?? (isBelowList ? 'role' : this.section));
    const { field, heading, isBelowField } = this;
    this.statements.push({ ...sentence, text, section, field, heading, isBelowField });
    this.field = null;
  }
}

function choicesAfter(sentences: Sentence[], index: number): string[] {
  const following = sentences.slice(index + 1, index + 1 + LONGEST_CHOICE);
  const end = following.findIndex(
    ({ text, indent }) =>
      indent !== following[0]?.indent || text.split(' ').length > 4 || text.endsWith(':') || headingOf(text),
  );
  return following.slice(0, end < 0 ? undefined : end).map(({ text }) => text.replace(/[,.;]?(?: or)?$/i, ''));
}

/** Makes one sentence of "One of the following:" and its items, so that any of them meets it. */
function withChoicesJoined(sentences: Sentence[]): Sentence[] {
  const joined: Sentence[] = [];
  let next = 0;
  for (const [index, sentence] of sentences.entries()) {
    if (index < next) continue;
    const choices = CHOICE.test(sentence.text) ? choicesAfter(sentences, index) : [];
    if (choices.length > 1) next = index + 1 + choices.length;
    joined.push(
      choices.length > 1 ? { ...sentence, text: sentence.text.replace(CHOICE, () => choices.join(' or ')) } : sentence,
    );
  }
  return joined;
}

export function statementsOf(sentences: Sentence[]): Statement[] {
  const outline = new Outline();
  const joined = withChoicesJoined(sentences);
  for (const [index, sentence] of joined.entries()) outline.read(sentence, joined[index + 1]);
  return outline.statements;
}
