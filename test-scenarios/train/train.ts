/** Learns the reader's weights, one stage after another, since each stage reads what those before it found. */

import type { Weights } from '../../agent/matching/resume/learnt/linear.ts';
import { type Model, parseModel } from '../../agent/matching/resume/learnt/model.ts';
import { splitLines } from '../../agent/matching/resume/lines.ts';
import type { Page } from '../../agent/matching/resume/page.ts';
import { SECTION_KINDS } from '../../agent/matching/resume/profile.ts';
import { partPersonal } from '../../agent/matching/resume/read-profile.ts';
import { phrasesOf } from '../../agent/matching/resume/roles/entries.ts';
import { findHeadingWords } from '../../agent/matching/resume/roles/heading-words.ts';
import { underHeadings } from '../../agent/matching/resume/sections/headings.ts';
import { lineFeatures } from '../../agent/matching/resume/sections/sections.ts';
import type { TextDocument } from '../../common/document.ts';
import { alignRoles } from './align.ts';
import { inventedCv } from './invented.ts';
import type { Example } from './labels.ts';
import { type AlignedCv, phraseLesson } from './learn-phrases.ts';
import { learnChoices, learnClasses, type Tuning } from './learner.ts';
import {
  datedQuestions,
  degreeQuestions,
  linkQuestions,
  nameQuestions,
  type ReadCv,
  undatedQuestions,
} from './questions.ts';
import { commonWords, onePerPerson, withUses } from './vocabulary.ts';

const TUNING = {
  name: { passes: 20, rate: 0.2, dropout: 0.1, leastCvs: 3 },
  sections: { passes: 2, rate: 0.15, dropout: 0.1, leastCvs: 50 },
  phrases: { passes: 8, rate: 0.12, dropout: 0.2, leastCvs: 5 },
  anchors: { passes: 12, rate: 0.15, dropout: 0.2, leastCvs: 5 },
  degrees: { passes: 15, rate: 0.2, dropout: 0.1, leastCvs: 3 },
  links: { passes: 10, rate: 0.1, dropout: 0.1, leastCvs: 5 },
} satisfies Record<string, Tuning>;
const FOLDS = 3;
const INVENTED = 700;
/** A capital, and then only words in lower case: it can head no role. */
const DUTY = /^(?!Work)[A-Z][a-z]+(?: [a-z,]+){1,12}$/;
/** Far below its heading, a line may belong to a section that has none. */
const UNDER_HEADING = 12;

/** No labels are needed: a line right under a plain heading shows what that section's lines are like. */
function learnSections(pages: readonly Page[]): Weights {
  const cvs = pages.map(({ lines }) => {
    let [opened, isPlain] = [0, true];
    return lines.flatMap((line, index) => {
      if (line.opens)
        [opened, isPlain] = [index, line.opens.firm && line.opens.kinds.length === 1 && !line.opens.inline];
      const isShown =
        isPlain && !line.heading && index - opened <= (line.headed === 'header' ? UNDER_HEADING / 2 : UNDER_HEADING);
      return isShown ? { features: lineFeatures(line, line.words), label: SECTION_KINDS.indexOf(line.headed) } : [];
    });
  });
  return learnClasses(cvs, SECTION_KINDS.length, TUNING.sections);
}

export function learnName(examples: readonly Example[], model: Model): Model {
  return {
    ...model,
    name: learnChoices(
      examples.map((example) => nameQuestions(example, model.words)),
      TUNING.name,
    ),
  };
}

export function learnDegrees(examples: readonly Example[], model: Model): Model {
  return {
    ...model,
    degrees: learnChoices(
      examples.map((example) => degreeQuestions(example, model)),
      TUNING.degrees,
    ),
  };
}

function aligned(examples: readonly Example[], model: Model): (AlignedCv & { page: Page })[] {
  return examples.map(({ document, roles }) => {
    const { page } = partPersonal(document, model);
    const words = findHeadingWords(page);
    return { page, words, roles: alignRoles(page, words, roles) };
  });
}

/** What the unlabelled CVs teach: the common words, their uses, and what each section's lines are like. */
export function learnWords(examples: readonly Example[], unlabelled: readonly TextDocument[]): Model {
  const people = onePerPerson(unlabelled);
  const named = learnName(examples, { ...parseModel(''), words: commonWords(people) });
  const pages = people.map((document) => partPersonal(document, named).page);
  const sectioned = { ...named, sections: learnSections(pages) };
  const phrases = phraseLesson(aligned(examples, sectioned), TUNING.phrases)();
  return { ...sectioned, words: withUses(pages, { ...sectioned, phrases }) };
}

export function learnRoles(examples: readonly Example[], model: Model): Model {
  const cvs = aligned(examples, model);
  // Later stages must learn how far to trust phrases in a CV that is new, so each CV's come from weights that never saw it.
  const lesson = phraseLesson(cvs, TUNING.phrases);
  const folds = Array.from({ length: FOLDS }, (_, fold) => lesson((index) => index % FOLDS !== fold));
  const read = cvs.map(
    ({ page, roles }, index): ReadCv => ({
      page,
      roles,
      phrases: phrasesOf(page, { ...model, phrases: folds[index % FOLDS] ?? model.phrases }),
    }),
  );
  const dated = {
    ...model,
    phrases: lesson(),
    dated: learnChoices(read.map(datedQuestions), TUNING.anchors),
    links: learnChoices(read.map(linkQuestions), TUNING.links),
  };
  return {
    ...dated,
    undated: learnChoices(
      read.map((cv) => undatedQuestions(cv, dated)),
      TUNING.anchors,
    ),
  };
}

/** With invented CVs, in which real titles, employers and duties stand in other layouts. */
export function withInvented(examples: readonly Example[]): Example[] {
  const roles = examples.flatMap((example) => example.roles);
  const duties = examples.flatMap(({ document }) =>
    underHeadings(splitLines(document)).filter(
      ({ section, bullet, text }) => section === 'experience' && bullet && DUTY.test(text),
    ),
  );
  const borrowed = {
    titles: [...new Set(roles.flatMap(({ title }) => title ?? []))],
    employers: [...new Set(roles.flatMap(({ employer }) => employer ?? []))],
    duties: [...new Set(duties.map(({ text }) => text))],
  };
  return [...examples, ...Array.from({ length: INVENTED }, (_, index) => inventedCv(index + 1, borrowed))];
}

export function train(labelled: readonly Example[], unlabelled: readonly TextDocument[]): Model {
  const examples = withInvented(labelled);
  return learnRoles(examples, learnDegrees(examples, learnName(examples, learnWords(examples, unlabelled))));
}
