/** Judges a subject by the passages that show its words. */
import type { NamedRequirement, SkillRequirement } from '../requirement/requirement.ts';
import { LEAST_PARTIAL, LIST_MET } from '../score/weights.ts';
import type { Lexicon } from './concepts.ts';
import { type Finding, type Judge, type JudgedResume, SILENCE } from './finding.ts';
import { bestMatch, type Standard } from './matches.ts';
import { asSetting, phrasesOf, readSubject, type Subject } from './subject.ts';

export function wordsJudge(asked: SkillRequirement | NamedRequirement, lexicon: Lexicon): Judge {
  const read = readSubject(asked.subject, lexicon);
  const subject = asked.kind === 'sector' ? asSetting(read) : read;
  if (asked.kind === 'credential') {
    for (const phrase of phrasesOf([subject])) phrase.credential ||= phrase.credentials !== 0;
  }
  const standard = asked.kind === 'skill' ? asked.depth : STANDARDS[asked.kind];
  return { subjects: [subject], find: (resume) => judgeSubject(subject, standard, resume) };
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
