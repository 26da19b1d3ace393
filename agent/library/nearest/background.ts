import type { Context } from '../../workspace/context.ts';
import type { Library } from '../library.ts';
import { keepUp } from '../upkeep.ts';
import type { Meaning } from '../vectors/meaning.ts';
import type { Nearest } from './nearest.ts';
import type { VectorStores } from './stores.ts';

interface BackgroundParts {
  library: Library;
  meaning: Meaning;
  nearest: Nearest;
  stores: VectorStores;
}

/**
 * Embeds whoever is new, until the workspace closes. It never starts the model's download: that waits for the user's
 * first ranking or search by meaning, so that they can decline it.
 */
export function keepEmbedding(context: Context, { library, meaning, nearest, stores }: BackgroundParts): Promise<void> {
  const { settings } = context;
  const mayEmbed = (): boolean => settings.read().embeddings && library.folders().length > 0 && meaning.isAtHand();
  return keepUp(context, library, {
    name: 'Search by meaning',
    dependsOn: () => [mayEmbed(), settings.read().model_folder, settings.read().vector_store],
    async work() {
      if (mayEmbed()) await nearest.catchUp('background');
      const [failure] = await stores.removeForgotten();
      if (failure) throw new Error(failure);
    },
  });
}
