/** All that is held on one person, as a ZIP file that can be sent to them. */

import { basename } from 'node:path';
import { type Zippable, zipSync } from 'fflate/browser';
import { dayOf } from '../../common/days.ts';
import { oneLine } from '../../common/text.ts';
import type { PersonalData } from '../../servers/history/contract.ts';
import { readBytes } from '../clients/filesystem.ts';
import { orProblem } from '../library/ingest/reader.ts';
import { timelineOf } from '../recruiting/people/timeline.ts';
import { type ExportedFile, slugOf } from '../recruiting/reports/formats.ts';
import { today } from '../workspace/context.ts';
import { otherFilesOf } from './belongings.ts';
import type { PrivacyParts } from './erasure.ts';
import { findLeftovers } from './leftovers.ts';
import { mentionsOf } from './mentions.ts';

function summaryOf(person: PersonalData, day: string): string {
  const history = timelineOf(person).map(({ at, job, round, what, by }) =>
    oneLine([dayOf(at), job, round, what, by && `by ${by}`].filter(Boolean).join(' | ')),
  );
  return [
    `What is held on ${person.name ?? person.id}, as of ${day}`,
    '',
    `Id: ${person.id}`,
    `Contact: ${[...person.emails, ...person.phones].join(', ') || 'none'}`,
    '',
    'The files folder has their own files. data.json has all of this in full, with what was read from each file.',
    'A score says how much of a job a resume shows. It advises; every decision was made by a person.',
    '',
    ...history,
    '',
  ].join('\n');
}

export async function exportPerson(parts: PrivacyParts, candidateId: string): Promise<ExportedFile> {
  const { context, store, library, personalStores } = parts;
  const { candidate: person } = await context.history.call('export_candidate', { candidate_id: candidateId });
  const subject = { ...person, candidate_id: person.id, names: person.name ? [person.name] : [] };
  await library.refreshPeople();
  const leftovers = await findLeftovers(context, store);
  const others = otherFilesOf(store, leftovers, await mentionsOf(context.history, [subject]));
  const paths = new Map([
    ...person.documents.map(({ hash, file }) => [hash, file] as const),
    ...others.map(({ hash, path }) => [hash, path] as const),
  ]);

  const entries: Zippable = {};
  const read: object[] = [];
  for (const [hash, file] of paths) {
    const { text, profile, hiddenText } = store.documents.load(hash) ?? {};
    read.push({ hash, file, text, hidden_text: hiddenText, profile });
    const copy = leftovers.find((leftover) => leftover.hash === hash);
    const bytes = await orProblem(copy ? readBytes(context.filesystem, copy.path) : library.original(hash));
    if (!('code' in bytes)) entries[`files/${read.length} ${basename(file)}`] = bytes;
  }
  const data: Record<string, unknown> = { ...person, read };
  for (const [name, personalStore] of Object.entries(personalStores))
    data[name] = await personalStore.heldOn?.(subject);
  entries['summary.txt'] = Buffer.from(summaryOf(person, today(context)));
  entries['data.json'] = Buffer.from(JSON.stringify(data, null, 2));
  return { name: `${slugOf(`${person.name ?? ''} ${person.id}`)}.zip`, bytes: zipSync(entries) };
}
