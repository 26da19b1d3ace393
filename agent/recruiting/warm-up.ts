/** Does beforehand what the first job or search would otherwise wait for. */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { plainDocument } from '../../common/document.ts';
import { giveWay, mapPolitely } from '../../common/sequences.ts';
import sampleResume from '../../resumes/BOOKER VASQUEZ.txt?raw';
import type { Library } from '../library/library.ts';
import type { Search } from '../library/search/search.ts';
import { packResume } from '../matching/index/pack.ts';
import { readAd } from '../matching/job/read-ad.ts';
import { gazetteer } from '../matching/places/gazetteer.ts';
import { shippedModel } from '../matching/resume/learnt/model.ts';
import { readProfile } from '../matching/resume/read-profile.ts';
import type { Vocabulary } from '../matching/vocabulary/vocabulary.ts';
import type { Context } from '../workspace/context.ts';

const FIRST_ANSWERS_MS = 1000;
const TRIAL_SEARCHES = ['customer service AND training', 'engineer OR accountant NOT intern', 'project AND schedul*'];
const SAMPLE_ADS = import.meta.glob<string>('../../data/sample-jobs/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

interface Parts {
  library: Library;
  search: Search;
  vocabulary(): Vocabulary;
}

/** What every job needs. */
export async function loadTables(vocabulary: Parts['vocabulary']): Promise<void> {
  await nextTurn();
  await mapPolitely([vocabulary, gazetteer], (load) => void load());
}

/** A pattern is compiled at its first use, so a sample resume is read, and the sample ads a line at a time and then whole. */
async function readSamples(vocabulary: Parts['vocabulary']): Promise<void> {
  await loadTables(vocabulary);
  shippedModel();
  await nextTurn();
  // Once for text of one byte to a letter, and once more for any other.
  await mapPolitely([sampleResume, sampleResume.replaceAll('\n', ' •\n')], (text) => {
    packResume(text, readProfile(plainDocument(text)), null, vocabulary());
  });
  const ads = Object.values(SAMPLE_ADS);
  await mapPolitely([...ads.flatMap((ad) => ad.split('\n').filter(Boolean)), ...ads], (text) => void readAd(text));
}

/** The first searches of a large library take half as long again as later ones, while their code is compiled. */
async function trySearches(search: Search): Promise<void> {
  for (const query of TRIAL_SEARCHES) {
    await giveWay();
    await search.find({ query });
  }
}

/** For a host that stays open. What fails here is met again, and told, by whoever needs it. */
export async function warmUp({ closing, log }: Context, { library, search, vocabulary }: Parts): Promise<void> {
  try {
    // The window's first answers go first.
    await library.inventory();
    await sleep(FIRST_ANSWERS_MS, undefined, { signal: closing });
    if (!library.isReading()) await readSamples(vocabulary);
    await library.idle();
    await trySearches(search);
  } catch (error) {
    if (!closing.aborted) log('warming up failed', error);
  }
}
