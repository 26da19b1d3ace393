/** A document as the team's history keeps it, and back. */
import { layoutOf, withLayout } from '../../../common/layout.ts';
import type { SharedText } from '../../../servers/history/contract.ts';
import type { SourceText } from '../store/document.ts';

export function sharedTextOf(given: SourceText): SharedText {
  const { hash, text, source, isPdf, savedOn, hiddenText } = given;
  return { hash, text, layout: layoutOf(given), source, is_pdf: isPdf, saved_on: savedOn, hidden_text: hiddenText };
}

export function sourceTextOf({ hash, text, layout, source, is_pdf, saved_on, hidden_text }: SharedText): SourceText {
  return { hash, ...withLayout(text, layout), source, isPdf: is_pdf, savedOn: saved_on, hiddenText: hidden_text };
}
