/** A text that the user supplied, as the history keeps it and as a document. */
import { plainDocument } from '../../../common/document.ts';
import { layoutOf, withLayout } from '../../../common/layout.ts';
import type { SuppliedText } from '../../../servers/history/contract.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { type Document, documentFrom, type SourceText } from '../store/document.ts';

export function suppliedFrom(read: Omit<SourceText, 'source'>): SuppliedText {
  const { hash, text, hiddenText, savedOn, isPdf } = read;
  return {
    hash,
    text,
    reading: { layout: layoutOf(read), hidden_text: hiddenText, saved_on: savedOn, has_pages: isPdf },
  };
}

export function suppliedDocument({ hash, text, reading }: SuppliedText, vocabulary: Vocabulary): Document {
  const { layout, hidden_text: hiddenText = [], saved_on: savedOn = null, has_pages: isPdf = false } = reading ?? {};
  const laidOut = layout === undefined ? plainDocument(text) : withLayout(text, layout);
  return documentFrom({ hash, ...laidOut, source: 'supplied', isPdf, savedOn, hiddenText }, vocabulary);
}
