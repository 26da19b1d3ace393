import type { MessageOrigin } from '../../common/origin.ts';
import type { Store } from './store/store.ts';

/** A message that one of a person's resumes came with. It is shown, and never scored. */
export interface CoverNote extends Omit<MessageOrigin, 'kind' | 'attachments'> {
  hash: string;
  text: string;
}

/** The latest first. */
export function coverNotesOf({ owners, origins, documents }: Store, candidateId: string): CoverNote[] {
  origins.refresh();
  const messages = owners.documentsOf(new Set([candidateId])).flatMap(origins.messagesWith);
  return [...new Map(messages.map(({ hash, origin }) => [hash, origin]))]
    .map(([hash, { kind, attachments, ...about }]) => ({ ...about, hash, text: documents.textOf(hash) }))
    .sort((a, b) => (b.day ?? '').localeCompare(a.day ?? ''));
}
