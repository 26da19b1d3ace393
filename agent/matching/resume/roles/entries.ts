/** Groups dates, titles and employers into entries. */

import { overlaps } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { chanceOf, chancesOf } from '../learnt/linear.ts';
import type { Model } from '../learnt/model.ts';
import type { Page } from '../page.ts';
import {
  type Anchor,
  datedAnchors,
  datedFeatures,
  MOST_ANCHORS,
  type Phrases,
  type Taken,
  undatedFeatures,
} from './anchors.ts';
import { findHeadingWords } from './heading-words.ts';
import { besideTitle, findLinks, type Link, linkScore } from './links.ts';
import { findPhrases, type Phrase } from './phrases.ts';
import { datesSomethingElse, mayBeEmployer, mayBeTitle, ofItsTime, spansCareer, titlesBelow } from './sense.ts';
import { withStated } from './stated.ts';

const { STILL_THERE } = ENGLISH.patterns.roles;

export interface Choice {
  phrase: Phrase;
  chance: number;
}

export interface Entry {
  anchor: Anchor;
  title: Choice | undefined;
  employer: Choice | undefined;
}

export interface Entries {
  /** In the order of the text. */
  entries: Entry[];
  /** How likely each range of dates, title and employer that was left out is to be a job's. */
  leftOut: number[];
}

/** Missing a job harms a person more than reading one too many. */
const LEAST_CHANCE = { job: 0.33, undatedJob: 0.4, link: 0.1, undatedPhrase: 0.2 };

const SURE = 0.9;
/** What it adds to the score of a job without dates, that the resume states its title among the jobs. */
const DECLARED = 2;

export function phrasesOf(page: Page, model: Model): Phrases {
  const words = findHeadingWords(page);
  const phrases = findPhrases(words, model.phrases);
  const all = {
    title: withStated(
      page.text,
      phrases.filter(({ field }) => field === 'title'),
      words,
    ),
    employer: phrases.filter((phrase) => phrase.field === 'employer' && mayBeEmployer(page, phrase)),
  };
  // Words that are surely the one are not the other.
  const without = (own: readonly Phrase[], others: readonly Phrase[]): Phrase[] => {
    const sure = others.filter(({ chance }) => chance > SURE);
    return own.filter((phrase) => !overlaps(sure, phrase) || phrase.chance > 1 - SURE);
  };
  return { title: without(all.title, all.employer), employer: without(all.employer, all.title) };
}

function choose(links: readonly Link[], model: Model, taken?: Choice): Choice | undefined {
  const free = links.filter(
    ({ phrase }) => !taken || phrase.end <= taken.phrase.start || phrase.start >= taken.phrase.end,
  );
  const chances = chancesOf(free.map((link) => linkScore(model.links, link)));
  const chance = Math.max(0, ...chances);
  const phrase = free[chances.indexOf(chance)]?.phrase;
  return phrase && chance > LEAST_CHANCE.link ? { phrase, chance } : undefined;
}

/** Where the best reading is no title at all, a stated one that no other job has taken stands in for it. */
function chooseTitles(
  page: Page,
  jobs: readonly Anchor[],
  links: readonly Link[][],
  model: Model,
): (Choice | undefined)[] {
  const below = titlesBelow(page, jobs, links);
  if (below) return below.map(({ phrase }) => ({ phrase, chance: SURE }));
  const own = jobs.map((anchor, index) => ofItsTime(page, anchor, links[index] ?? []));
  const best = own.map((each) => choose(each, model));
  const isFree = ({ phrase }: Link): boolean => phrase.isStated && !best.some((title) => title?.phrase === phrase);
  return best.map((title, index) =>
    title && !mayBeTitle(page, title.phrase) ? choose(own[index]?.filter(isFree) ?? [], model) : title,
  );
}

export function datedEntries(page: Page, phrases: Phrases, model: Model): Entries {
  const scored = datedAnchors(page).map((anchor) => ({
    anchor,
    chance: chanceOf(model.dated, datedFeatures(page, phrases, anchor)),
  }));
  const jobs = scored
    .filter(({ chance }) => chance > LEAST_CHANCE.job)
    .map(({ anchor }) => anchor)
    .filter((anchor, _, all) => !spansCareer(page, phrases, anchor, all));
  const titles = chooseTitles(page, jobs, findLinks(page, jobs, phrases.title, jobs), model);
  const employers = findLinks(page, jobs, phrases.employer, jobs);
  return {
    entries: jobs.flatMap((anchor, index) => {
      const title = titles[index];
      const isShared = titles.some((other) => other !== title && other?.phrase === title?.phrase);
      if (datesSomethingElse(page, anchor, isShared ? undefined : title?.phrase)) return [];
      return {
        anchor,
        title,
        employer: choose(employers[index]?.map((link) => besideTitle(link, title?.phrase, anchor)) ?? [], model, title),
      };
    }),
    leftOut: scored.flatMap(({ anchor, chance }) => (anchor.period?.range && chance <= LEAST_CHANCE.job ? chance : [])),
  };
}

export function takenBy({ text }: Page, entries: readonly Entry[]): Taken {
  const phrases = entries.flatMap(({ title, employer }) => [title?.phrase ?? [], employer?.phrase ?? []].flat());
  const names = phrases.map(({ start, end }) => text.slice(start, end).toLowerCase());
  return { count: entries.length, phrases: new Set(phrases), names: new Set(names) };
}

/** The phrases that no entry has taken, and that might stand for one. */
export function leftOver(phrases: readonly Phrase[], taken: Taken): Phrase[] {
  return phrases
    .filter((phrase) => phrase.chance > LEAST_CHANCE.undatedPhrase && !taken.phrases.has(phrase))
    .slice(0, MOST_ANCHORS);
}

export function anchorAt({ start, end, line }: Phrase): Anchor {
  return { start, end, line, period: null };
}

export function inOrder<Each extends { anchor: Anchor }>(entries: readonly Each[]): Each[] {
  return entries.toSorted((a, b) => a.anchor.start - b.anchor.start);
}

function isDeclared({ text, lines }: Page, { field, isStated, line, start, end }: Phrase, taken: Taken): boolean {
  const isNew = !taken.names.has(text.slice(start, end).toLowerCase());
  const own = lines[line];
  const isJob = own?.section === 'experience' && (taken.count === 0 || STILL_THERE.test(own.text));
  return field === 'title' && isStated && isNew && isJob;
}

/** Titles without dates, each with its employer; then the employers that are left, which name no title. */
function withUndated(
  page: Page,
  phrases: Phrases,
  model: Model,
  { entries: dated, leftOut: ranges }: Entries,
): Entries {
  const leftOut = [...ranges];
  const jobsAmong = (candidates: readonly Phrase[], entries: readonly Entry[]): Choice[] => {
    const taken = { ...takenBy(page, entries), count: dated.length };
    const scored = leftOver(candidates, taken).map((phrase) => ({
      phrase,
      chance: chanceOf(
        model.undated,
        undatedFeatures(page, phrases, phrase, taken),
        isDeclared(page, phrase, taken) ? DECLARED : 0,
      ),
    }));
    leftOut.push(...scored.flatMap(({ chance }) => (chance > LEAST_CHANCE.undatedJob ? [] : chance)));
    return scored.filter(({ chance }) => chance > LEAST_CHANCE.undatedJob);
  };
  const titled = jobsAmong(
    phrases.title.filter((title) => mayBeTitle(page, title)),
    dated,
  ).map((title) => ({ anchor: anchorAt(title.phrase), title }));
  const jobs = inOrder([...dated, ...titled]).map(({ anchor }) => anchor);
  const links = findLinks(
    page,
    titled.map(({ anchor }) => anchor),
    phrases.employer,
    jobs,
  );
  const entries = [
    ...dated,
    ...titled.map((entry, index) => ({ ...entry, employer: choose(links[index] ?? [], model, entry.title) })),
  ];
  const untitled = jobsAmong(phrases.employer, entries).map((employer) => ({
    anchor: anchorAt(employer.phrase),
    title: undefined,
    employer,
  }));
  return { entries: inOrder([...entries, ...untitled]), leftOut };
}

export function findEntries(page: Page, model: Model): Entries {
  const phrases = phrasesOf(page, model);
  return withUndated(page, phrases, model, datedEntries(page, phrases, model));
}
