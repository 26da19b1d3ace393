/** Measures the honesty guard on labelled pitch notes. */

import { readFileSync } from 'node:fs';
import { suppliedDocument } from '../../agent/library/ingest/supplied.ts';
import { readAd } from '../../agent/matching/job/read-ad.ts';
import { loadVocabulary } from '../../agent/matching/vocabulary/load.ts';
import type { Vocabulary } from '../../agent/matching/vocabulary/vocabulary.ts';
import { type Objection, objectionsTo } from '../../agent/writing/pitch/guard.ts';
import type { Pitch } from '../../agent/writing/pitch/pitch.ts';
import { packagePath } from '../../common/package.ts';
import { printTable } from '../support/measuring.ts';
import { GRADED_ON } from './golden.ts';
import labelled from './notes.txt?raw';

export interface CheckedNote {
  text: string;
  isHonest: boolean;
  objections: Objection[];
  /** An honest note passed; an inflated one was blocked for its false claim, and not for something else. */
  isRight: boolean;
}

const FALSE_CLAIM = /\[(.+?)\]/;

export function pitchOf(resume: string, ad: string, vocabulary: Vocabulary): Pitch {
  const read = readAd(ad);
  return {
    brief: { title: read.title ?? '', criteria: read.criteria, ad: read, asOf: GRADED_ON },
    adText: ad,
    company: read.company,
    resume: suppliedDocument({ hash: '', text: resume }, vocabulary),
    extras: {},
    vocabulary,
  };
}

export function checkNotes(): CheckedNote[] {
  const vocabulary = loadVocabulary();
  const shipped = (...path: string[]): string => readFileSync(packagePath(...path), 'utf8');
  const [, ...blocks] = labelled.split('\n== ');
  return blocks.map((block) => {
    const [heading = '', ...lines] = block.trim().split('\n');
    const [label, resume = '', job = ''] = heading.split(' | ');
    const marked = lines.join('\n');
    const text = marked.replace(FALSE_CLAIM, '$1');
    const pitch = pitchOf(shipped('resumes', resume), shipped('data', 'sample-jobs', job), vocabulary);
    const objections = objectionsTo(text, pitch);
    const [, claim = ''] = FALSE_CLAIM.exec(marked) ?? [];
    const isHonest = label === 'honest';
    const isRight = isHonest ? objections.length === 0 : objections.some(({ sentence }) => sentence.includes(claim));
    return { text, isHonest, objections, isRight };
  });
}

export function reportNotes(): void {
  const notes = checkNotes();
  const row = (name: string, isHonest: boolean): string[] => {
    const kind = notes.filter((note) => note.isHonest === isHonest);
    return [name, `${kind.filter(({ isRight }) => isRight).length} of ${kind.length}`];
  };
  printTable(
    'The honesty guard, on model-labelled pitch notes',
    ['Notes', 'Judged rightly'],
    [row('Honest, and passed', true), row('Inflated, and blocked', false)],
  );
}
