/** Finds the passage that best answers a phrase, and what it is worth where it stands. */
import {
  endOf,
  expiriesOf,
  isCredential,
  isListed,
  issuersOf,
  keyOf,
  nameKey,
  Place,
  passagesOf,
  placeOf,
  roleOf,
  Stance,
  tokensOf,
} from '../index/packed.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { CREDIT, PHRASE_SHOWN, WORDS_APART } from '../score/weights.ts';
import { isBetter, type JudgedResume, type Match, type Standard } from './finding.ts';
import type { Occurrence } from './occurrences.ts';
import type { Choice, Phrase } from './subject.ts';
import { keysOf } from './word-order.ts';

const MASTERY = keysOf(['advanced', 'expert', 'expertise', 'extensive', 'mastery']);
const BEGINNINGS = keysOf(['basic', 'elementary', 'beginner']);
const GIVEN_UP = keysOf(['discontinued', 'dropout', 'dropped', 'withdrew', 'abandoned', 'incomplete', 'unfinished']);
const LICENCE = /\b(?:licen[cs]e|permit)/i;

export function bestMatch({ phrases }: Choice, standard: Standard, resume: JudgedResume): Match | null {
  let best: Match | null = null;
  let isOpen = false;
  for (const phrase of phrases) {
    const match = bestOfPhrase(phrase, standard, resume);
    isOpen ||= match === null;
    if (match && isBetter(match, best)) best = match;
  }
  return isOpen && best?.remark === 'denied' ? null : best;
}

function bestOfPhrase(phrase: Phrase, standard: Standard, resume: JudgedResume): Match | null {
  let best: Match | null = null;
  let setback: Match | null = null;
  let isOnRecord = false;
  for (const occurrence of resume.occurrences.of(phrase)) {
    if (!bearsOn(phrase, occurrence)) continue;
    const match = matchOf(phrase, occurrence, standard, resume);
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
  const prevails = best?.remark !== 'pending' && (best?.status !== 'met' || (phrase.credential && !isOnRecord));
  return setback && prevails ? setback : best;
}

/** Whether the passage shows enough of the phrase, and the right part of it, to say anything. */
export function bearsOn(
  phrase: Phrase,
  { shown, concepts, marks }: Pick<Occurrence, 'shown' | 'concepts' | 'marks'>,
): boolean {
  if (shown < (concepts & phrase.known ? PHRASE_SHOWN.partialWithTerm : PHRASE_SHOWN.partial)) return false;
  if (phrase.names !== 0 && (concepts & phrase.names) === 0) return false;
  if (shown < PHRASE_SHOWN.met && (concepts & phrase.telling) === 0) return false;
  return !phrase.credential || isCredential(marks) || (concepts & phrase.credentials) !== 0;
}

export function isWhole({ shown, concepts, token, lastToken }: Occurrence, { names, makes, shares }: Phrase): boolean {
  if (shown < PHRASE_SHOWN.met || (concepts & names) !== names || (concepts & makes) !== makes) return false;
  return names !== 0 || lastToken - token <= (WORDS_APART + 1) * (shares.length - 1) + 1;
}

function matchOf(phrase: Phrase, occurrence: Occurrence, standard: Standard, resume: JudgedResume): Match | null {
  const match = (status: Match['status'], credit: number, remark: Match['remark']): Match => ({
    status,
    credit,
    excused: remark === 'outdated',
    phrase,
    occurrence,
    remark,
  });
  const { stance, shown } = occurrence;
  const remark = remarkOn(phrase, occurrence, standard, resume);
  const worth = remark === null ? 1 : WORTH[remark];
  if (!isWhole(occurrence, phrase)) {
    if (stance !== Stance.held || isFromAnotherCountry(phrase, occurrence, resume)) return null;
    // Another state's licence, or another grade of card, is a credential still; other words about one are not.
    return phrase.credential && phrase.names === 0
      ? null
      : match('partial', CREDIT.inPart * Math.min(shown, PHRASE_SHOWN.met) * worth, null);
  }
  if (stance === Stance.denied) return match('contradicted', 0, 'denied');
  if (stance === Stance.pending) {
    const isEnough = phrase.orUnderWay && !isGivenUp(resume, occurrence.passage, occurrence.passage + 1);
    return isEnough ? match('met', CREDIT.accepted, 'pending') : match('partial', CREDIT.underWay, 'pending');
  }
  if (stance === Stance.lapsed) return phrase.credential ? match('contradicted', 0, 'lapsed') : null;
  if (phrase.credential && expiryOf(occurrence, resume) !== null) return match('partial', CREDIT.likely, 'outdated');
  return match(remark === null || remark === 'listed' || remark === 'studied' ? 'met' : 'partial', worth, remark);
}

/** Whether the passages `from` up to `to` say that studies were broken off, which is not working towards anything. */
export function isGivenUp({ packed }: JudgedResume, from: number, to: number): boolean {
  const passages = passagesOf(packed);
  const tokens = tokensOf(packed).subarray(endOf(passages[from - 1] ?? 0), endOf(passages[to - 1] ?? 0));
  return tokens.some((token) => GIVEN_UP.find(keyOf(token)) >= 0);
}

/** An Indian driving licence is no part of a UAE one. One that names no country may be the one asked for. */
function isFromAnotherCountry({ concepts }: Phrase, { passage }: Occurrence, { packed }: JudgedResume): boolean {
  const name = concepts.map((concept) => concept.name).join(' ');
  if (!LICENCE.test(name)) return false;
  const issuers = issuersOf(packed).filter((issuer) => issuer.passage === passage);
  const asked = issuers.length > 0 ? countriesNamed(name).map(nameKey) : [];
  return asked.length > 0 && !issuers.some(({ country }) => asked.includes(country));
}

const WORTH = {
  listed: CREDIT.listed,
  studied: CREDIT.listed,
  unpractised: CREDIT.unpractised,
  outside_work: CREDIT.unpractised,
  no_level: CREDIT.unpractised,
  no_post: CREDIT.unpractised,
};

/** What keeps the words, where they stand, from full worth. A credential is as good in a list as anywhere. */
function remarkOn(
  phrase: Phrase,
  occurrence: Occurrence,
  standard: Standard,
  resume: JudgedResume,
): keyof typeof WORTH | null {
  if (phrase.credential || phrase.credentials !== 0) return null;
  const { marks } = occurrence;
  const place = placeOf(marks);
  if (standard === 'post')
    return place === Place.title || (place === Place.summary && occurrence.isTitle) ? null : 'no_post';
  if (place === Place.education || place === Place.course || place === Place.aside) {
    const isEnough = standard === 'knowledge' && (phrase.names !== 0 || place !== Place.aside);
    return isEnough ? 'studied' : 'unpractised';
  }
  const isAtWork = (roleOf(marks) >= 0 || place === Place.role || place === Place.blurb) && !isCredential(marks);
  if (standard === 'employment' && !isAtWork && (place !== Place.summary || isListed(marks) || isCredential(marks)))
    return 'outside_work';
  if (standard === 'mastery' && !showsMastery(phrase, occurrence, isAtWork, resume)) return 'no_level';
  return isListed(marks) ? 'listed' : null;
}

/** The resume says so; or names an advanced part, as VLOOKUP is of Excel; or tells of work with it, for a tool more than once. */
function showsMastery(
  phrase: Phrase,
  occurrence: Occurrence,
  isAtWork: boolean,
  { packed, occurrences }: JudgedResume,
): boolean {
  const start = endOf(passagesOf(packed)[occurrence.passage - 1] ?? 0);
  const passage = tokensOf(packed).subarray(start, endOf(occurrence.marks));
  if (phrase.isExample || occurrence.isImplied || passage.some((token) => MASTERY.find(keyOf(token)) >= 0)) return true;
  if (passage.some((token) => BEGINNINGS.find(keyOf(token)) >= 0)) return false;
  return (
    isAtWork && (phrase.names === 0 || occurrences.of(phrase).filter(({ marks }) => roleOf(marks) >= 0).length > 1)
  );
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
