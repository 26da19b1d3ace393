/** A concept is one thing that a requirement names, with every wording that would show it in a resume. */

import type { Via } from '../../../common/screening.ts';
import { shortKey } from '../index/packed.ts';
import type { Token } from '../language/tokeniser.ts';
import { AD_CUES, forceOf, wordsLike } from '../requirement/wording.ts';
import type { Term } from '../vocabulary/term.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Acronym } from './acronyms.ts';
import { signsOfMake } from './makes.ts';

/** `general` and `word` are the ad's own words; the rest are the vocabulary's. */
export type Nature = 'general' | 'word' | 'skill' | 'title' | 'tool' | 'credential';

export interface Wording {
  keys: number[];
  via: Extract<Via, 'exact' | 'alias' | 'implied'>;
  /** What it is called, to say "PostgreSQL implies SQL". */
  name: string;
  /** Its own nature, which decides where in a resume it counts. */
  nature: Nature;
  /** `fixed` words stand side by side; `spread` ones may have a list between them, and `turned` ones have swapped places. */
  order: 'fixed' | 'spread' | 'turned';
}

export interface Concept {
  /** In the ad's words. */
  name: string;
  nature: Nature;
  wordings: Wording[];
  /** The requirement itself speaks of other people: "supervise nursing assistants". */
  aboutOthers: boolean;
  /** A kind of workplace, which an employer's name can show. */
  isSetting: boolean;
  /** The vocabulary's file that has it, such as `nursing` or `general`. */
  occupation: string | null;
  /** A licence that is also a title: registered nurse, journeyman electrician. */
  isProfession: boolean;
  /** A whole line of work, such as accounting. */
  isField: boolean;
  /** It only qualifies what the requirement is about: "forecasting for several sites". */
  qualifies: boolean;
  /** An unknown word that the ad gives a capital in mid-sentence. */
  isCapitalised: boolean;
  /** A maker's name, such as the Komatsu of "Komatsu loaders". */
  isMake: boolean;
  /** One maker's product or certificate, such as Revit, and no kind of thing, such as a PLC. */
  isBranded: boolean;
}

/** What is needed to read a job's wording. */
export interface JobVocabulary {
  vocabulary: Vocabulary;
  /** The pairs that the ad itself explains. */
  acronyms: Acronym[];
}

/** A tool or a credential is there or is not: nothing near it will do. */
export function isNamed({ nature }: Concept): boolean {
  return nature === 'tool' || nature === 'credential';
}

export function isKnown({ nature }: Concept): boolean {
  return nature !== 'word' && nature !== 'general';
}

function natureOf({ kind }: Term): Nature {
  return kind === 'field' ? 'skill' : kind;
}

/** The concept for some tokens of a requirement: a known term, a pair that the ad explains, or one word. */
export function conceptOf(name: string, tokens: Token[], term: Term | null, jobVocabulary: JobVocabulary): Concept {
  const { vocabulary } = jobVocabulary;
  const [first] = tokens;
  const isGeneral = tokens.length === 1 && first !== undefined && forceOf(first) !== 'specific';
  const nature = term ? natureOf(term) : isGeneral ? 'general' : 'word';
  const written = (text: string, via: Wording['via'], of = { name: text, nature }): Wording => ({
    keys: vocabulary.tokeniser.keysOf(text).map(shortKey),
    via,
    order: 'fixed',
    ...of,
  });
  const spellings = (of: Term, via: Wording['via']): Wording[] =>
    of.spellings.map(({ text }) => written(text, via, { name: of.name, nature: natureOf(of) }));

  const own: Wording[] = [
    { keys: tokens.map(({ key }) => shortKey(key)), via: 'exact', name, nature, order: 'fixed' },
    ...(term ? spellings(term, 'alias') : []),
  ];
  const unknownWord = !term && tokens.length === 1 ? first : undefined;
  const alike = unknownWord ? wordsLike(unknownWord) : [];
  const ofMake = unknownWord ? signsOfMake(unknownWord, vocabulary) : null;
  // "Legal" is no term, but "law" is, and a lawyer proves it.
  const proved = term ? [term] : alike.flatMap((word) => fieldCalled(word, vocabulary));
  const wordings: Wording[] = [
    ...own,
    ...otherForms(tokens, jobVocabulary).map((text) => written(text, 'alias')),
    ...[...alike, ...(ofMake ?? [])].map((text) => written(text, 'alias')),
    ...proved.flatMap((known) => vocabulary.provedBy(known)).flatMap((proof) => spellings(proof, 'implied')),
  ];
  const isSetting = tokens.length === 1 && AD_CUES.has('setting', first);
  return {
    name,
    nature,
    wordings: [...distinct(wordings), ...distinct(own).flatMap(reordered)],
    aboutOthers: false,
    isSetting,
    occupation: term?.occupation ?? null,
    isProfession: term?.kind === 'credential' && term.family !== null,
    isField: term?.kind === 'field',
    qualifies: false,
    isCapitalised: false,
    isMake: ofMake !== null,
    isBranded:
      nature === 'credential' ||
      (nature === 'tool' && !term?.spellings.some(({ text }) => text === text.toLowerCase())),
  };
}

function fieldCalled(word: string, vocabulary: Vocabulary): Term[] {
  const term = vocabulary.termFor(word);
  return term?.kind === 'field' ? [term] : [];
}

/** "Risk assessment" is also "assessed risks", and "Series 63" is in "Series 7 and 63". */
function reordered(wording: Wording): Wording[] {
  const spread: Wording = { ...wording, order: 'spread' };
  if (wording.nature === 'credential') return wording.keys.length > 1 ? [spread] : [];
  if (wording.keys.length !== 2 || wording.nature === 'title' || wording.nature === 'tool') return [];
  return wording.nature === 'skill'
    ? [spread, { ...wording, keys: wording.keys.toReversed(), order: 'turned' }]
    : [spread];
}

function otherForms(tokens: Token[], { acronyms }: JobVocabulary): string[] {
  const spelt = (words: Token[]): string => words.map(({ word }) => word).join(' ');
  const stems = (words: Token[]): string => words.map(({ stem }) => stem).join(' ');
  return acronyms.flatMap(({ short, long }) => {
    if (stems(tokens) === short.stem) return [spelt(long)];
    return stems(tokens) === stems(long) ? [short.word] : [];
  });
}

/** The first of those that are written alike, which is the most direct. */
function distinct(wordings: Wording[]): Wording[] {
  const byKeys = new Map<string, Wording>();
  for (const wording of wordings) if (!byKeys.has(wording.keys.join())) byKeys.set(wording.keys.join(), wording);
  return [...byKeys.values()];
}
