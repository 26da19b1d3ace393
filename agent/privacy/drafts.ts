import type { History } from '../clients/history.ts';
import type { Drafts } from '../workspace/drafts.ts';
import type { PersonalStore } from './erasure.ts';

/** Unsaved answers and notes, for a person's export and their erasure. */
export function personalDrafts(history: History, drafts: Drafts): PersonalStore {
  return {
    async forget(erasures, mentions) {
      const ids = new Set(erasures.flatMap(({ candidate_id, merged_ids }) => [candidate_id, ...merged_ids]));
      for (const draft of drafts.all()) {
        drafts.keep({ ...draft, text: ids.has(draft.candidateId ?? '') ? '' : mentions.removeFrom(draft.text) });
      }
    },
    async heldOn({ candidate_id: id }) {
      const theirs: string[] = [];
      for (const { candidateId: candidate_id, text } of drafts.all()) {
        // A draft keeps the id that its person had then, and they may have been merged since.
        if (candidate_id && (await history.call('get_candidate', { candidate_id })).candidate.id === id)
          theirs.push(text);
      }
      return theirs;
    },
  };
}
