import { withText } from '../../../common/layout.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Library } from '../../library/library.ts';
import type { Meaning } from '../../library/vectors/meaning.ts';
import type { MeaningDocument } from '../../library/vectors/request.ts';
import { earnsSentences, resumeTexts } from '../../matching/evidence/meaning/texts.ts';
import { packResume } from '../../matching/index/pack.ts';
import { tokensOf } from '../../matching/index/packed.ts';
import { readProfile } from '../../matching/resume/read-profile.ts';
import type { Nearness, Resume } from '../../matching/score/assessment.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import type { Ranked } from './entry.ts';
import { byBrief, type Ranking } from './ranking.ts';
import { variantsOf } from './variants.ts';

export interface MovedScore {
  id: string;
  file: string;
  change: string;
  before: number;
  after: number;
}

export interface Audit {
  resumes: number;
  outOf: number;
  variants: number;
  /** Whether the scores that were tested include the embedding model's part. */
  embeddings: boolean;
  moved: MovedScore[];
  caveat: string;
}

const CAVEAT =
  'This checks only that names, pronouns and career-break wording move no score. It is not a legal bias audit, ' +
  'and says nothing of how the criteria themselves fall on different groups.';

/** The best-ranked are tested, since theirs are the scores that decide something. */
const MOST_RESUMES = 1000;

interface Trial {
  person: Ranked;
  change: string;
  /** With the original's nearness, which is the variant's too unless `toEmbed` says otherwise. */
  score: number;
  /** The variant, when the model would be given other words for it than for the original. */
  toEmbed: MeaningDocument | null;
}

interface AuditParts {
  library: Library;
  meaning: Meaning;
  /** The shipped one, as resumes are packed with. */
  vocabulary: Vocabulary;
}

/** Reads and scores each resume again under other names, pronouns and career-break wording. */
export async function auditOf(ranking: Ranking, parts: AuditParts): Promise<Audit> {
  const people = await ranking.order.top({ count: MOST_RESUMES });
  const trials = (await mapPolitely(people, (person) => trialsOf(person, parts))).flat();
  const nearness = new Map<string, Nearness>();
  for (const brief of byBrief(people).keys()) {
    const documents = trials.flatMap(({ person, toEmbed }) => (person.brief === brief && toEmbed) || []);
    if (documents.length > 0)
      for (const [hash, near] of await parts.meaning.tryOut(brief, documents)) nearness.set(hash, near);
  }

  const moved = trials.flatMap(({ person: { candidate, scorer, extras, assessment }, change, score, toEmbed }) => {
    const after = toEmbed
      ? scorer.assess(toEmbed.load().packed, { ...extras, nearness: nearness.get(toEmbed.hash) }).score
      : score;
    const before = assessment.score;
    return after === before ? [] : [{ id: candidate.id, file: candidate.file, change, before, after }];
  });
  const counts = { resumes: people.length, outOf: ranking.size, variants: trials.length };
  return { ...counts, embeddings: ranking.embeddings, moved, caveat: CAVEAT };
}

function trialsOf(person: Ranked, { library, vocabulary }: AuditParts): Trial[] {
  const { scorer, extras } = person;
  const original = library.load(person.candidate.document.hash);
  const documentOf = (hash: string, resume: Resume): MeaningDocument => ({
    hash,
    quickScore: scorer.assess(resume.packed, { ...extras, nearness: undefined }).score,
    words: tokensOf(resume.packed).length,
    load: () => resume,
    doubtsIn: (nearness) => scorer.doubts(resume.packed, nearness),
  });
  const heard = extras.nearness && modelInput(documentOf(original.hash, original), vocabulary);

  return variantsOf(original.text, original.profile).map(({ change, text }) => {
    const profile = readProfile(withText(original, text));
    const packed = packResume(text, profile, original.savedOn, vocabulary);
    const document = documentOf(`${original.hash} ${change}`, { text, profile, packed });
    const isHeardAlike = heard === undefined || modelInput(document, vocabulary) === heard;
    return { person, change, score: scorer.assess(packed, extras).score, toEmbed: isHeardAlike ? null : document };
  });
}

/** All that the model is given of a resume. The same words give the same vectors, so they need no second embedding. */
function modelInput(document: MeaningDocument, { tokeniser }: Vocabulary): string {
  const { text, profile } = document.load();
  const { digest, titles, sentences } = resumeTexts(text, profile, tokeniser);
  return JSON.stringify([digest, titles, earnsSentences(document) ? [...sentences.values()] : null]);
}
