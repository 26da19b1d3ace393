/** Judges a subject by the passages that show its words. */
import { Stance } from '../index/packed.ts';
import type { NamedRequirement, SkillRequirement } from '../requirement/requirement.ts';
import { LEAST_PARTIAL, LIST_MET, MOST_ITEMS_BY_MEANING } from '../score/weights.ts';
import { type Concept, isKnown, type JobVocabulary } from './concepts.ts';
import { type Finding, type Judge, type JudgedResume, type Match, SILENCE, type Standard } from './finding.ts';
import { bestMatch } from './matches.ts';
import { asSetting, type Choice, isProperName, type Phrase, phrasesOf, readSubject, type Subject } from './subject.ts';

/** The subject as this kind of requirement means it. */
export function subjectOf(asked: SkillRequirement | NamedRequirement, jobVocabulary: JobVocabulary): Subject {
  const read = readSubject(asked.subject, jobVocabulary);
  const subject = asked.kind === 'sector' ? asSetting(read) : read;
  for (const phrase of phrasesOf([subject])) {
    phrase.orUnderWay = asked.orUnderWay;
    if (asked.kind === 'credential') phrase.credential ||= phrase.credentials !== 0;
    // "Work the ticket queue" and "get bills certified" ask for no certificate.
    if (asked.kind === 'duty') phrase.credential = false;
  }
  return subject;
}

export function wordsJudge(asked: SkillRequirement | NamedRequirement, jobVocabulary: JobVocabulary): Judge {
  const subject = subjectOf(asked, jobVocabulary);
  const standard = asked.kind === 'skill' ? asked.depth : STANDARDS[asked.kind];
  if (asked.kind === 'credential' || subject.length === 0 || subject.some(isOnlyNames))
    return { subjects: [subject], find: (resume) => judgeSubject(subject, standard, resume) };
  const isLongList = subject.length > MOST_ITEMS_BY_MEANING;
  return {
    subjects: [subject],
    standard,
    find(resume) {
      const finding = judgeSubject(subject, standard, resume);
      if (isSettled(finding) || (finding.status !== 'met' && subject.some((item) => lacksMake(item, resume))))
        return finding;
      const lacksItem = subject.some(
        (item) => lacksAbbreviation(item, resume) || (isLongList && coverageOf([item], resume) === 0),
      );
      return { ...finding, coverage: coverageOf(subject, resume), lacksItem };
    },
  };
}

function isAbbreviation({ name }: Concept): boolean {
  return !/\p{Ll}/u.test(name);
}

/** Meaning never proves a licence or a named tool. Nor do the models know what "CRRT" stands for. */
function isOnlyNames({ phrases }: Choice): boolean {
  return phrases.every((phrase) => isProperName(phrase) || phrase.concepts.every(isAbbreviation));
}

/** The resume speaks of the very thing, and says that it is lacking, under way, or less than is asked. */
function isSettled({ grounds }: Finding): boolean {
  const settles = (match: Match | null): boolean =>
    Boolean(match?.remark && (match.status !== 'met' || match.remark === 'pending'));
  return grounds.kind === 'words' && grounds.matches.some(settles);
}

/** A bit for each concept of the phrase that the person has, anywhere in the resume. */
function conceptsHeld(phrase: Phrase, { occurrences }: JudgedResume): number {
  return occurrences
    .of(phrase)
    .reduce((set, { stance, concepts }) => (stance === Stance.held ? set | concepts : set), 0);
}

/** To the models, one make of loader is as good as another. */
function lacksMake({ phrases }: Choice, resume: JudgedResume): boolean {
  return phrases.every((phrase) => phrase.makes !== 0 && (conceptsHeld(phrase, resume) & phrase.makes) === 0);
}

/** And a VAT return as good as any other tax return. */
function lacksAbbreviation({ phrases }: Choice, resume: JudgedResume): boolean {
  return phrases.every((phrase) => {
    const held = conceptsHeld(phrase, resume);
    return phrase.concepts.some((concept, at) => isKnown(concept) && isAbbreviation(concept) && !((held >> at) & 1));
  });
}

function coverageOf(subject: Subject, resume: JudgedResume): number {
  const shareOf = (phrase: Phrase): number => {
    const seen = conceptsHeld(phrase, resume);
    return phrase.shares.reduce((sum, share, at) => ((seen >> at) & 1 ? sum + share : sum), 0);
  };
  const covered = subject.reduce((sum, { weight, phrases }) => sum + weight * Math.max(...phrases.map(shareOf)), 0);
  return covered / subject.reduce((sum, { weight }) => sum + weight, 0);
}

const STANDARDS: Record<NamedRequirement['kind'], Standard> = {
  duty: 'practice',
  credential: 'knowledge',
  post: 'post',
  sector: 'employment',
};

export function judgeSubject(subject: Subject, standard: Standard, resume: JudgedResume): Finding {
  const matches = subject.map((choice) => bestMatch(choice, standard, resume));
  const weights = { all: 0, met: 0, earned: 0 };
  let [isContradicted, lacksName, excused] = [false, false, true];
  subject.forEach((choice, at) => {
    const match = matches[at];
    weights.all += choice.weight;
    weights.earned += choice.weight * (match?.credit ?? 0);
    if (match?.status === 'met') weights.met += choice.weight;
    else {
      isContradicted ||= match?.status === 'contradicted';
      lacksName ||= choice.phrases.every(({ names }) => names !== 0);
      excused &&= match?.excused === true;
    }
  });
  if (weights.earned <= LEAST_PARTIAL * weights.all && !isContradicted) return SILENCE;

  const isMet = !lacksName && weights.met >= LIST_MET * weights.all;
  const status = isContradicted ? 'contradicted' : isMet ? 'met' : 'partial';
  const credit = isContradicted ? 0 : weights.earned / weights.all;
  return { status, credit, excused: excused && !isMet, grounds: { kind: 'words', subject, matches } };
}
