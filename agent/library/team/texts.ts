/** A document as the team's history keeps it, and back. */
import { layoutOf, withLayout } from '../../../common/layout.ts';
import type { Origin } from '../../../common/origin.ts';
import type { SharedText } from '../../../servers/history/contract.ts';
import { channelOf } from '../glance/wording.ts';
import type { SourceText } from '../store/document.ts';

/** Of a message, neither sender nor subject is shared: they can name somebody whose erasure would not find them. */
export function sharedTextOf(given: SourceText, origin: Origin | undefined): SharedText {
  const { hash, text, source, isPdf: is_pdf, savedOn: saved_on, hiddenText: hidden_text } = given;
  const came = origin && { through: channelOf(origin), on: origin.day };
  return { hash, text, layout: layoutOf(given), source, is_pdf, saved_on, hidden_text, came };
}

export function sourceTextOf({ hash, text, layout, source, is_pdf, saved_on, hidden_text }: SharedText): SourceText {
  return { hash, ...withLayout(text, layout), source, isPdf: is_pdf, savedOn: saved_on, hiddenText: hidden_text };
}

/** As from a job board, whose sender is never shown, and with nothing by which it would be joined to other files here. */
export function originOf({ through: board, on: day }: NonNullable<SharedText['came']>): Origin {
  return { kind: 'message', sender: '', address: null, board, forwarded_by: null, subject: '', day, attachments: [] };
}
