/** Lays out what the tools need, as the workspace is now. */

import { mapPolitely } from '../../common/sequences.ts';
import type { Model } from '../clients/model.ts';
import type { Inventory } from '../library/store/inventory.ts';
import { ENGLISH } from '../matching/language/english.ts';
import { wordList } from '../matching/language/word-list.ts';
import { type Context, today } from '../workspace/context.ts';
import type { Vocabularies } from '../workspace/vocabularies.ts';
import { createAliases } from './aliases.ts';
import type { Features } from './features.ts';
import type { Guards } from './guards/guards.ts';
import { maskedModel } from './masked-model.ts';
import { createRoster, type Roster } from './roster.ts';
import { createStrangerMask } from './strangers.ts';
import type { ToolContext } from './tools/tool-context.ts';

export interface ToolContexts {
  roster(): Promise<Roster>;
  open(given: { guards: Guards; model: Model | null; pastedAd: string | null }): Promise<ToolContext>;
}

export function createToolContexts(context: Context, agent: Features, vocabularies: Vocabularies): ToolContexts {
  const workWordList = wordList(`${ENGLISH.lists.jobWords}\n${ENGLISH.lists.workWords}`);
  const isWorkWord = (word: string): boolean => workWordList.has(word) || vocabularies.current().termFor(word) !== null;
  // The library makes a new inventory whenever its people change.
  const rosters = new WeakMap<Inventory, Promise<Roster>>();

  async function rosterOf({ candidates }: Inventory): Promise<Roster> {
    const people = await mapPolitely(candidates, ({ id, document, file }) => {
      const corrections = agent.library.correctionsOf(id);
      return {
        id,
        file,
        name: corrections?.name ?? document.name,
        title: corrections?.latest_title ?? document.latestTitle,
      };
    });
    return createRoster(people, isWorkWord);
  }

  async function roster(): Promise<Roster> {
    const inventory = await agent.library.inventory();
    const made = rosters.get(inventory) ?? rosterOf(inventory);
    rosters.set(inventory, made);
    return made;
  }

  return {
    roster,
    async open(given) {
      const [names, jobs] = await Promise.all([roster(), agent.jobs.list()]);
      const ofJobs = jobs.map(({ title, company }) => `${title} ${company ?? ''}`).join(' ');
      const [strangers, aliases] = [createStrangerMask(ofJobs), createAliases(ofJobs)];
      return {
        ...given,
        strangers,
        aliases,
        model: given.model && maskedModel(given.model, names, strangers, aliases),
        masks: given.model !== null || context.settings.read().blind,
        agent,
        vocabulary: vocabularies.current(),
        roster: names,
        today: today(context),
        jobs,
        jobId: null,
        usesMeaning: context.settings.read().embeddings && jobs.some(({ latest_run }) => latest_run?.embeddings),
        conceal: (text) => names.hideFullNames(given.guards.document(text).text),
      };
    },
  };
}
