/** Judges a subject by the passages that show its words. */
import { expiriesOf, isCredential, isListed, Place, placeOf, Stance } from '../index/packed.ts';
import { CREDIT, LEAST_PARTIAL, LIST_MET, PHRASE_SHOWN, WORDS_APART } from '../score/weights.ts';
import { type Finding, isBetter, type JudgedResume, type Match, SILENCE } from './finding.ts';
import type { Occurrence } from './occurrences.ts';
import type { Choice, Phrase, Subject } from './subject.ts';

export function judgeSubject(subject: Subject, reading: JudgedResume): Finding {
  const matches = subject.map((choice) => bestOfChoice(choice, reading));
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
  return { status, credit, excused: excused && status === 'partial', grounds: { kind: 'words', subject, matches } };
}

/** "No experience of Python" leaves "Python or Ruby" open. */
function bestOfChoice({ phrases }: Choice, reading: JudgedResume): Match | null {
  let best: Match | null = null;
  let isOpen = false;
  for (const phrase of phrases) {
    const match = bestOfPhrase(phrase, reading);
    isOpen ||= match === null;
    if (match && isBetter(match, best)) best = match;
  }
  return isOpen && best?.remark === 'denied' ? null : best;
}

function bestOfPhrase(phrase: Phrase, reading: JudgedResume): Match | null {
  let best: Match | null = null;
  let setback: Match | null = null;
  let isOnRecord = false;
  for (const occurrence of reading.occurrences.of(phrase)) {
    if (!bearsOn(phrase, occurrence)) continue;
    const match = matchOf(phrase, occurrence, reading);
    if (match === null) continue;
    if (match.remark === 'lapsed' || match.remark === 'outdated' || match.remark === 'denied') {
      if (isBetter(match, setback)) setback = match;
    } else {
      isOnRecord ||=
        match.status === 'met' && isCredential(occurrence.marks) && placeOf(occurrence.marks) === Place.other;
      if (isBetter(match, best) || isClearer(match, best)) best = match;
    }
  }
  // "RN licence expired" outweighs the title of a past post, though not a second licence that is in force.
  const prevails = best?.status === 'met' ? phrase.credential && !isOnRecord : best?.remark !== 'pending';
  return setback && prevails ? setback : best;
}

/** Whether the passage shows enough of the phrase, and the right part of it, to say anything. */
export function bearsOn(phrase: Phrase, { shown, concepts, marks }: Occurrence): boolean {
  if (shown < (concepts & phrase.known ? PHRASE_SHOWN.partialWithTerm : PHRASE_SHOWN.partial)) return false;
  if (phrase.names !== 0 && (concepts & phrase.names) === 0) return false;
  if (shown < PHRASE_SHOWN.met && (concepts & phrase.telling) === 0) return false;
  return !phrase.credential || isCredential(marks) || (concepts & phrase.credentials) !== 0;
}

export function isWhole({ shown, concepts, token, lastToken }: Occurrence, { names, shares }: Phrase): boolean {
  if (shown < PHRASE_SHOWN.met || (concepts & names) !== names) return false;
  return names !== 0 || lastToken - token <= (WORDS_APART + 1) * (shares.length - 1) + 1;
}

function matchOf(phrase: Phrase, occurrence: Occurrence, reading: JudgedResume): Match | null {
  const match = (status: Match['status'], credit: number, remark: Match['remark']): Match => ({
    status,
    credit,
    excused: remark === 'outdated',
    phrase,
    occurrence,
    remark,
  });
  const { stance, marks, shown } = occurrence;
  if (!isWhole(occurrence, phrase)) {
    if (stance !== Stance.held) return null;
    // Another state's licence, or another grade of card, is a credential still; other words about one are not.
    return phrase.credential && phrase.names === 0
      ? null
      : match('partial', CREDIT.inPart * Math.min(shown, PHRASE_SHOWN.met) * worthOf(phrase, marks), null);
  }
  if (stance === Stance.denied) return match('contradicted', 0, 'denied');
  if (stance === Stance.pending) return match('partial', CREDIT.underWay, 'pending');
  if (stance === Stance.lapsed) return phrase.credential ? match('contradicted', 0, 'lapsed') : null;
  if (phrase.credential && expiryOf(occurrence, reading) !== null) return match('partial', CREDIT.likely, 'outdated');
  const worth = worthOf(phrase, marks);
  if (worth === CREDIT.unpractised) return match('partial', worth, 'unpractised');
  return match('met', worth, worth === CREDIT.listed ? 'listed' : null);
}

/** What the place of the words makes them worth. A credential is as good in a list as anywhere. */
function worthOf({ credential, credentials, names }: Phrase, marks: number): number {
  if (credential || credentials !== 0) return 1;
  const place = placeOf(marks);
  const isApart = place === Place.education || place === Place.aside;
  if (isApart && names === 0) return CREDIT.unpractised;
  return isApart || isListed(marks) ? CREDIT.listed : 1;
}

/** Of two passages that earn the same, the one to quote. */
function isClearer(match: Match, than: Match | null): boolean {
  if (than === null || match.status !== than.status || match.credit !== than.credit) return false;
  return clarity(match) > clarity(than);
}

function clarity({ phrase, occurrence: { shown, marks } }: Match): number {
  const place = placeOf(marks);
  const isApt = phrase.credential
    ? isCredential(marks) && place === Place.other
    : place === Place.role || place === Place.title;
  return shown + (isApt ? 0.01 : 0);
}

/** The month in which the credential ran out, if the resume gives one that has passed. */
export function expiryOf(
  { token }: Occurrence,
  { packed, career }: Pick<JudgedResume, 'packed' | 'career'>,
): number | null {
  return (
    expiriesOf(packed).find(({ month, from, to }) => from <= token && token < to && month < career.asOf)?.month ?? null
  );
}
