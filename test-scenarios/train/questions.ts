/** Turns a labelled CV into the questions that the reader asks itself, each with its right answer. */

import { overlaps } from '../../agent/matching/document/spans.ts';
import { type DegreeMention, describeDegrees } from '../../agent/matching/resume/degrees.ts';
import { asEducation } from '../../agent/matching/resume/education.ts';
import type { Model, Vocabulary } from '../../agent/matching/resume/learnt/model.ts';
import { splitLines } from '../../agent/matching/resume/lines.ts';
import { describeNames } from '../../agent/matching/resume/name/features.ts';
import type { Page } from '../../agent/matching/resume/page.ts';
import { nameSources } from '../../agent/matching/resume/personal.ts';
import { partPersonal } from '../../agent/matching/resume/read-profile.ts';
import {
  type Anchor,
  datedAnchors,
  datedFeatures,
  type Phrases,
  undatedFeatures,
} from '../../agent/matching/resume/roles/anchors.ts';
import {
  anchorAt,
  datedEntries,
  type Entry,
  inOrder,
  leftOver,
  takenBy,
} from '../../agent/matching/resume/roles/entries.ts';
import { besideTitle, findLinks, linkFeatures } from '../../agent/matching/resume/roles/links.ts';
import { FIELDS, type Field, type Phrase } from '../../agent/matching/resume/roles/phrases.ts';
import { underHeadings } from '../../agent/matching/resume/sections/headings.ts';
import { Degree } from '../../common/screening.ts';
import { type AlignedRole, type Mention, NEAR } from './align.ts';
import { type Example, likeness } from './labels.ts';
import type { Question } from './learner.ts';

export interface ReadCv {
  page: Page;
  roles: readonly AlignedRole[];
  /** As weights that have not seen this CV find them. */
  phrases: Phrases;
}

export function nameQuestions({ document, name }: Example, vocabulary: Vocabulary): Question[] {
  const candidates = describeNames(nameSources(document.text, underHeadings(splitLines(document))), vocabulary);
  const best = Math.max(0, ...candidates.map(({ text }) => likeness(text, name)));
  if (name !== null && best < 0.6) return [];
  return [
    candidates.map(({ text, features }) => ({ features, isRight: name !== null && likeness(text, name) === best })),
  ];
}

/** The labels give only the highest degree: one above it is not the person's own, and of those below it nothing is known. */
export function degreeQuestions({ document, degree }: Example, model: Model): Question[] {
  if (degree === null) return [];
  const { page, personal } = partPersonal(document, model);
  const mentions = describeDegrees(page, personal.name?.letters ? [personal.name.letters] : []);
  const education = asEducation(page, mentions);
  const highest = degree === 'none' ? -1 : Degree.options.indexOf(degree);
  const isListed = ({ line, ambiguous }: DegreeMention): boolean =>
    line.section === 'education' || (!ambiguous && line.section !== 'experience');
  return mentions.flatMap((mention, index) => {
    const above = Degree.options.indexOf(mention.degree) - highest;
    const isStray = !isListed(mention) && mentions.some((other) => other.degree === degree && isListed(other));
    const isKnown = above > 0 ? education[index]?.completed : above === 0 || isStray;
    return isKnown ? [[{ features: mention.features, isRight: above === 0 && !isStray }]] : [];
  });
}

function isAmong(phrase: Phrase, mentions: readonly Mention[]): boolean {
  return mentions.some((mention) => overlaps([mention], phrase));
}

/** A role's dates, and any other place that tells of it again with the same dates. */
function jobsOf(roles: readonly AlignedRole[]): { anchor: Anchor; role: AlignedRole }[] {
  const own = roles.flatMap((role) => role.anchors.slice(0, 1).map((anchor) => ({ anchor, role })));
  const isRetold = (anchor: Anchor, { mentions, anchors }: AlignedRole): boolean =>
    anchor.period?.first === anchors[0]?.period?.first &&
    anchor.period?.last === anchors[0]?.period?.last &&
    anchor.period?.range === true &&
    FIELDS.some((field) => mentions[field].slice(1).some(({ line }) => Math.abs(line - anchor.line) < NEAR / 2));
  const again = roles.flatMap((role) =>
    role.anchors.filter((anchor) => isRetold(anchor, role)).map((anchor) => ({ anchor, role })),
  );
  return inOrder([...new Map([...again, ...own].map((job) => [job.anchor.start, job])).values()]);
}

export function datedQuestions({ page, roles, phrases }: ReadCv): Question[] {
  const jobs = new Set(jobsOf(roles).map(({ anchor }) => anchor.start));
  const unclear = new Set(
    roles.flatMap(({ anchors }) => anchors.filter(({ period }) => period?.range).map(({ start }) => start)),
  );
  return datedAnchors(page)
    .filter(({ start }) => jobs.has(start) || !unclear.has(start))
    .map((anchor) => [{ features: datedFeatures(page, phrases, anchor), isRight: jobs.has(anchor.start) }]);
}

function nearestTitle(phrases: Phrases, mentions: readonly Mention[], anchor: Anchor): Phrase | undefined {
  const away = ({ line }: Phrase): number => Math.abs(line - anchor.line);
  return phrases.title
    .filter((phrase) => isAmong(phrase, mentions) && away(phrase) < NEAR)
    .sort((a, b) => away(a) - away(b))[0];
}

export function linkQuestions({ page, roles, phrases }: ReadCv): Question[] {
  const dated = jobsOf(roles);
  const undated = inOrder(
    roles.flatMap((role) => {
      const title =
        role.anchors.length === 0 && phrases.title.find((phrase) => isAmong(phrase, role.mentions.title.slice(0, 1)));
      return title ? { anchor: anchorAt(title), role } : [];
    }),
  );
  const ask = (jobs: typeof dated, field: Field, all: typeof dated): Question[] => {
    const links = findLinks(
      page,
      jobs.map(({ anchor }) => anchor),
      phrases[field],
      all.map(({ anchor }) => anchor),
    );
    return jobs.map(({ anchor, role: { mentions } }, index) => {
      const title = field === 'employer' && anchor.period ? nearestTitle(phrases, mentions.title, anchor) : undefined;
      return (links[index] ?? []).map((link) => ({
        features: linkFeatures(besideTitle(link, title, anchor)),
        isRight: isAmong(link.phrase, mentions[field]),
      }));
    });
  };
  return [
    ...ask(dated, 'title', dated),
    ...ask(dated, 'employer', dated),
    ...ask(undated, 'employer', inOrder([...dated, ...undated])),
  ];
}

/** Of what the dated entries left, a title is a job if its role has no dates, and an employer if it has no title either. */
export function undatedQuestions({ page, roles, phrases }: ReadCv, model: Model): Question[] {
  const { entries } = datedEntries(page, phrases, model);
  const undated = roles.filter(({ anchors }) => anchors.length === 0);
  const ask = (field: Field, own: readonly AlignedRole[], others: readonly Entry[]): Question[] => {
    const taken = { ...takenBy(page, others), count: entries.length };
    return leftOver(phrases[field], taken).map((phrase) => [
      {
        features: undatedFeatures(page, phrases, phrase, taken),
        isRight: own.some(({ mentions }) => isAmong(phrase, mentions[field].slice(0, 1))),
      },
    ]);
  };
  const titled = undated.flatMap(({ mentions }): Entry[] => {
    const [title, employer] = FIELDS.map((field) =>
      phrases[field].find((phrase) => isAmong(phrase, mentions[field].slice(0, 1))),
    );
    return title
      ? [
          {
            anchor: anchorAt(title),
            title: { phrase: title, chance: 1 },
            employer: employer && { phrase: employer, chance: 1 },
          },
        ]
      : [];
  });
  return [
    ...ask('title', undated, entries),
    ...ask(
      'employer',
      undated.filter(({ label }) => label.title === null),
      [...entries, ...titled],
    ),
  ];
}
