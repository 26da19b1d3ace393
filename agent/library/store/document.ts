import type { TextDocument } from '../../../common/document.ts';
import { IN_NO_MONTH } from '../../../common/identity/versions.ts';
import type { TextSource } from '../../../common/origin.ts';
import type { DocumentFacts } from '../../../servers/filesystem/contract.ts';
import { packResume } from '../../matching/index/pack.ts';
import { kindOfDocument } from '../../matching/resume/document-kind.ts';
import type { Profile } from '../../matching/resume/profile.ts';
import { readProfile } from '../../matching/resume/read-profile.ts';
import { readRow } from '../../matching/resume/read-row.ts';
import type { Resume } from '../../matching/score/assessment.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

export type DocumentKind = ReturnType<typeof kindOfDocument> | 'enclosure';

/** What a row needs of a document, small enough to keep in memory for the whole library. */
export interface DocumentSummary {
  hash: string;
  kind: DocumentKind;
  source: TextSource;
  isPdf: boolean;
  name: string | null;
  latestTitle: string | null;
  /** The last `YYYY-MM` in which a role begins or ends. */
  latestMonth: string | null;
  /** The day that the document says it was saved. */
  savedOn: string | null;
  hasHiddenText: boolean;
  stated: Pick<Profile, 'facts' | 'language'>;
}

/** One file's content. */
export interface Document extends DocumentSummary, Resume, TextDocument {
  hiddenText: string[];
}

/** All that a file gave. The rest of a document can be made again from it. */
export type SourceText = TextDocument & Pick<Document, 'hash' | 'source' | 'isPdf' | 'savedOn' | 'hiddenText'>;

export function textSourceOf({ ocr, origin }: DocumentFacts): TextSource {
  if (origin?.kind === 'message') return origin.attachments.length > 0 ? 'cover_note' : 'message';
  return origin?.kind ?? (ocr ? 'ocr' : 'file');
}

export function profileOf(source: TextSource, document: TextDocument): Profile {
  return source === 'row' ? readRow(document) : readProfile(document);
}

export function setsOutCareer({ roles, sections }: Profile): boolean {
  return roles.some(({ start }) => start) && sections.some(({ kind }) => kind === 'experience');
}

/** A file is a resume when in doubt. A message is one only if a career is set out in it. */
export function kindOf(source: TextSource, text: string, profile: Profile): DocumentKind {
  if (source === 'supplied' || source === 'row') return 'resume';
  if (source === 'enclosure') return source;
  if (source === 'file' || source === 'ocr') return kindOfDocument(text, profile);
  return source === 'message' && setsOutCareer(profile) ? 'resume' : 'cover_letter';
}

export function documentFrom(
  given: SourceText,
  vocabulary: Vocabulary,
  profile = profileOf(given.source, given),
): Document {
  const { text, source, savedOn, hiddenText } = given;
  return {
    ...given,
    kind: kindOf(source, text, profile),
    name: profile.name,
    latestTitle: profile.roles[0]?.title ?? null,
    latestMonth:
      source === 'row'
        ? IN_NO_MONTH
        : (profile.roles
            .flatMap(({ start, end }) => end ?? start ?? [])
            .sort()
            .at(-1) ?? null),
    hasHiddenText: hiddenText.length > 0,
    stated: { facts: profile.facts, language: profile.language },
    packed: packResume(text, profile, savedOn, vocabulary),
    profile,
  };
}

export function documentOf(
  hash: string,
  { text, blocks }: TextDocument,
  facts: DocumentFacts,
  vocabulary: Vocabulary,
): Document {
  const source = textSourceOf(facts);
  const [savedOn, hiddenText] = [facts.document_date, facts.hidden_text];
  return documentFrom({ hash, text, blocks, source, isPdf: facts.format === 'pdf', savedOn, hiddenText }, vocabulary);
}
