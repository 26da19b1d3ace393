/** What is known of one word that could be in a job title or an employer's name. */

import type { Note } from '../learnt/tree.ts';
import type { Word } from '../words.ts';
import { APART, type HeadingWord } from './heading-words.ts';

const NONE = 'none';
const AWAY = { job: ['job1', 'job2', 'job3'], firm: ['firm1', 'firm2', 'firm3'], end: ['end1', 'end2', 'end3'] };
const REACH = 5;

function isJoint({ kind, key }: Word): boolean {
  return kind === 'link' && key !== '&' && key !== 'and' && key !== 'a' && key !== 'an' && key !== 'the';
}

/** What comes first in one direction within the piece, and how soon: a job's noun, a firm's mark, "at" or "as", or its end. */
function nearest({ piece, place }: HeadingWord, step: number): string {
  for (let away = 1; away <= REACH; away++) {
    const word = piece.words[place + away * step];
    const kind = word?.kind ?? 'end';
    if (kind === 'job' || kind === 'firm' || kind === 'end') return AWAY[kind][Math.min(away, 3) - 1] ?? NONE;
    if (word && isJoint(word)) return word.key;
  }
  return 'far';
}

/** The last "at", "as" or the like before the word in its piece. */
function jointBefore({ piece, place }: HeadingWord): string {
  for (let at = place - 1; at >= Math.max(0, place - REACH * 2); at--) {
    const word = piece.words[at];
    if (word && isJoint(word)) return word.key;
  }
  return NONE;
}

export function describeWord(words: readonly HeadingWord[], index: number, note: Note): void {
  const own = words[index];
  if (!own) return;
  const previous = own.gap === APART ? undefined : words[index - 1];
  const next = words[index + 1]?.gap === APART ? undefined : words[index + 1];
  const { key, kind, use, shape } = own.word;
  const [before, after] = [previous?.word, next?.word];
  const [left, right, joint, nextGap] = [nearest(own, -1), nearest(own, 1), jointBefore(own), next?.gap ?? APART];
  note('key', key);
  note('kind', kind);
  note('kind', kind, shape);
  note('use', use);
  note('use', use, shape);
  if (own.ending) note('ending', own.ending);
  note('gap', own.gap);
  note('next-gap', nextGap);
  note('key-1', before?.key ?? NONE);
  note('key+1', after?.key ?? NONE);
  note('keys-2', (previous && words[index - 2]?.word.key) ?? NONE, before?.key ?? NONE);
  note('kind-1', before?.kind ?? NONE);
  note('kind+1', after?.kind ?? NONE);
  note('kinds-1', before?.kind ?? NONE, own.gap, kind);
  note('kinds+1', kind, nextGap, after?.kind ?? NONE);
  if (before && own.gap === '_') note('use-1', before.use);
  if (after && nextGap === '_') note('use+1', after.use);
  note('shapes-1', before?.shape ?? NONE, shape);
  note('shapes+1', shape, after?.shape ?? NONE);
  note('left', left);
  note('right', right);
  note('around', left, kind, right);
  note('joint', joint);
  note('joint', joint, kind);
  if (own.isAfterWorked) note('worked', joint, kind);
  if (own.isAfterWorked) note('worked-after', before?.key ?? NONE);
  note('label', own.label);
  note('label', own.label, own.place === 0 ? own.gap : 'later');
  note('bold', previous?.bold ?? NONE, own.bold, next?.bold ?? NONE);
}
