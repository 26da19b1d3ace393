/** The identity rule: which resumes are one person's. It sees them all at once, so their order does not matter. */
import { groupBy } from '../database/queries.ts';
import {
  areCopies,
  haveOtherCareers,
  haveSameWording,
  isOwnContact,
  likeness,
  namesAgree,
  type Traits,
} from './comparison.ts';

export interface Resume extends Traits {
  hash: string;
  /** The hash of a resume that is known to be the same person's: this is an edit of it, or the user said so. */
  sameAs: string | null;
  /** Set where the rule may not move the resume. `owner` differs from `person` after a merge. */
  fixed: { person: number; owner: number } | null;
}

type Pair<Each> = [Each, Each];

function* pairsAmong<Each>(items: Each[]): Generator<Pair<Each>> {
  for (const [index, first] of items.entries()) for (const second of items.slice(index + 1)) yield [first, second];
}

function somePair<Each>(items: Each[], fits: (first: Each, second: Each) => boolean): boolean {
  return items.some((first, index) => items.slice(index + 1).some((second) => fits(first, second)));
}

function haveOtherNames(first: Resume, second: Resume): boolean {
  const [one, other] = [first.fixed, second.fixed];
  const wereMerged = one && other && one.owner === other.owner && one.person !== other.person;
  return !wereMerged && !haveSameWording(first, second) && namesAgree(first, second) === 'not';
}

/** An agency's, a referee's or a template's. One person may write up two careers, but hardly three. */
function isSeveralPeoples(holders: Resume[]): boolean {
  const strangersTo = (resume: Resume): Resume[] => holders.filter((other) => haveOtherCareers(resume, other));
  return somePair(holders, haveOtherNames) || holders.some((each) => somePair(strangersTo(each), haveOtherCareers));
}

function holdersOfEachContact<Each extends Resume>(resumes: Each[], crowded: ReadonlySet<string>): [string, Each[]][] {
  const uses = resumes.flatMap((resume) => resume.contacts.map((contact) => ({ contact, resume })));
  return [...groupBy(uses, ({ contact }) => contact)]
    .filter(([contact]) => !crowded.has(contact))
    .map(([contact, its]) => [contact, its.map(({ resume }) => resume)]);
}

/** Pairs that hold whatever names were read. */
function certainPairs<Each extends Resume>(resumes: Each[]): Pair<Each>[] {
  const byHash = new Map(resumes.map((resume) => [resume.hash, resume]));
  const byWording = groupBy(resumes, ({ fingerprint, hash }) => fingerprint?.wording ?? hash);
  return resumes.flatMap((resume) => {
    const [original] = byWording.get(resume.fingerprint?.wording ?? resume.hash) ?? [];
    return [byHash.get(resume.sameAs ?? ''), original].flatMap((other): Pair<Each>[] =>
      other ? [[resume, other]] : [],
    );
  });
}

/** The most alike first, so that a resume which fits two people goes to the nearer. */
function likelyPairs<Each extends Resume>(resumes: Each[], crowded: ReadonlySet<string>): Pair<Each>[] {
  const pairs = holdersOfEachContact(resumes, crowded).flatMap(([contact, holders]) => {
    const canProve = !isSeveralPeoples(holders);
    return [...pairsAmong(holders)].filter(
      (pair) => areCopies(...pair) || (canProve && namesAgree(...pair) === 'fully' && isOwnContact(contact, ...pair)),
    );
  });
  return pairs
    .map((pair) => ({ pair, likeness: likeness(...pair) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ pair }) => pair);
}

function areKeptApart(first: Resume, second: Resume): boolean {
  return first.fixed !== null && second.fixed !== null && first.fixed.owner !== second.fixed.owner;
}

/** `crowded` holds the contacts that stand on too many resumes to be anybody's own. */
export function groupByWriter<Each extends Resume>(given: Each[], crowded: ReadonlySet<string>): Each[][] {
  const resumes = given.toSorted((a, b) => (a.hash < b.hash ? -1 : 1));
  const groups = new Map(resumes.map((resume) => [resume, [resume]]));

  function join([first, second]: Pair<Each>, clash: (first: Resume, second: Resume) => boolean): void {
    const [group = [], other = []] = [groups.get(first), groups.get(second)];
    if (group === other || group.some((one) => other.some((each) => clash(one, each)))) return;
    other.push(...group);
    for (const resume of group) groups.set(resume, other);
  }

  for (const pair of certainPairs(resumes)) join(pair, areKeptApart);
  // A resume without a name must not be the bridge between two names.
  const clash = (...pair: Pair<Resume>): boolean => areKeptApart(...pair) || haveOtherNames(...pair);
  for (const pair of likelyPairs(resumes, crowded)) join(pair, clash);
  return [...new Set(groups.values())];
}
