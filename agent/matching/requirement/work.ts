/** Reads what work a job asks for: a skill and how deep, a post, a sector, a region, a credential, or years of them. */
import credentialFile from '../../../data/requirement/credentials.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import { listPattern } from '../language/word-list.ts';
import { countriesOf } from '../places/countries.ts';
import { findPlaces } from '../places/find-places.ts';
import { tenuresAskedIn } from './durations.ts';
import {
  combined,
  type Depth,
  type RegionRequirement,
  type Requirement,
  type Words,
  written,
  type YearsRequirement,
} from './requirement.ts';
import { AD_CUES, forceOf, reachOf } from './wording.ts';

const LEAD_IN_WORDS = 5;
const CREDENTIAL = new RegExp(listPattern(credentialFile), 'gi');
/** "DBs" are no DBS check. */
const PLURAL = /^[A-Z]+s$/;
/** Work done on licences and cards, as opposed to holding one: "Experience with credit card payments". */
const ABOUT_WORK = /^(?:\S+ ){0,2}(?:experience|knowledge|understanding|familiar\w*|proficien\w+) (?!as\b)/i;
/** "Experience as a cashier", "has served as lead artist"; but not "such as" or "as well as" */
const AS_A_POST =
  /^(?:[\w-]+ ){0,3}(?:experience|exp|worked|working|served|role|employment|background) as (?!well|part|needed|required)/i;
/** "Experience in a project manager position" */
const IN_A_POST = /\bin an? (?:[\w-]+ ){1,3}(?:position|post|role)\W*$/i;
/** "A background in the drinks industry", "work in a cement company", "at a power plant" */
const IN_A_SECTOR =
  /\b(?:industry|industries|sector|(?:in|at|for|with) an? (?:[\w-]+ ){1,4}(?:company|firm|plant|factory|chain|agency|utility|contractor))(?: (?:experience|background))?\W*$/i;

/** The tokens at which a licence or a certificate is named. */
export function credentialsIn(words: Words): number[] {
  const offset = words.tokens[0]?.start ?? 0;
  return [...written(words).matchAll(CREDENTIAL)]
    .filter(([name]) => !PLURAL.test(name))
    .map(({ index }) => reachOf(words.tokens, offset + index, offset + index + 1).from);
}

export function workIn(words: Words): Requirement {
  const text = written(words);
  if (credentialsIn(words).length > 0 && !ABOUT_WORK.test(text)) return { kind: 'credential', subject: words };
  const { region, rest } = regionIn(words);
  const subject = withoutLearning(rest);
  if (region && !saysSomething(subject)) return region;
  const kind = AS_A_POST.test(text) || IN_A_POST.test(text) ? 'post' : IN_A_SECTOR.test(text) ? 'sector' : 'skill';
  const work: Requirement = kind === 'skill' ? { kind, subject, depth: depthOf(words.tokens) } : { kind, subject };
  return combined('allOf', region ? [work, region] : [work]);
}

export function yearsIn(words: Words): YearsRequirement | null {
  const { text, tokens } = words;
  const [duration] = tenuresAskedIn(words);
  if (!duration) return null;
  const isOfCredential = credentialsIn(words).some((at) => at < duration.from) && !/experience/i.test(text);
  if (isOfCredential) return null;
  const { region, rest } = regionIn({ text, tokens: tokens.toSpliced(duration.from, duration.to - duration.from) });
  return {
    kind: 'years',
    years: duration.years,
    subjects: saysSomething(rest) ? [rest] : [],
    // "Golf-related" names a line of its own.
    inThisLine: tokens.some((token) => AD_CUES.has('related', token) && token.before !== 'joined'),
    region,
  };
}

/** "Trained in first aid" asks for the first aid. */
function withoutLearning({ text, tokens }: Words): Words {
  const at = tokens.findIndex((_, place) => place < LEAD_IN_WORDS && AD_CUES.lengthAt('studied', tokens, place) > 0);
  const rest = at < 0 ? [] : tokens.slice(at + AD_CUES.lengthAt('studied', tokens, at));
  return { text, tokens: saysSomething({ text, tokens: rest }) ? rest : tokens };
}

function saysSomething({ tokens }: Words): boolean {
  return tokens.some((token) => forceOf(token) !== 'none');
}

function depthOf(tokens: Token[]): Depth {
  const first = tokens.findIndex((token) => forceOf(token) !== 'none');
  const leadIn = tokens.slice(0, first + 1);
  if (AD_CUES.occursIn('mastery', leadIn)) return 'mastery';
  if (AD_CUES.occursIn('employment', tokens) || AD_CUES.occursIn('professional', leadIn)) return 'employment';
  if (AD_CUES.occursIn('studied', tokens.slice(0, LEAD_IN_WORDS))) return 'knowledge';
  return AD_CUES.occursIn('practice', tokens) ? 'practice' : 'knowledge';
}

/** "Gulf experience" and "sales experience in Qatar or Oman" say where; "UAE VAT" says which. */
function regionIn(words: Words): { region: RegionRequirement | null; rest: Words } {
  const { text, tokens } = words;
  const none = { region: null, rest: words };
  if (!AD_CUES.occursIn('practice', tokens) && !/\b(?:years?|yrs?)\b/i.test(text)) return none;
  const places = findPlaces(text)
    .filter(({ kind }) => kind === 'country' || kind === 'region')
    .map((place) => ({ place, ...reachOf(tokens, place.start, place.end) }))
    .filter(({ from, to }) => from >= 0 && from < to);
  const [first, last] = [places[0], places.at(-1)];
  if (!first || !last) return none;
  const isPlace = (at: number): boolean => places.some(({ from, to }) => from <= at && at < to);
  const endsThere = tokens.every(
    (token, at) => at < first.from || isPlace(at) || forceOf(token) === 'none' || AD_CUES.has('territory', token),
  );
  // "Gulf experience and knowledge of local rules"
  const opensWith = first.from === 0 && AD_CUES.has('practice', tokens[last.to]);
  if (!endsThere && !opensWith) return none;
  const countries = [...new Set(places.flatMap(({ place }) => countriesOf(place)))];
  return {
    region: { kind: 'region', name: text.slice(first.place.start, last.place.end), countries },
    rest: { text, tokens: endsThere ? tokens.slice(0, first.from) : tokens.slice(last.to) },
  };
}
