/** What is known of one word that could be in a job title or an employer's name. */

import type { Note } from '../learnt/table.ts';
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

/** What a word's features, and its neighbours', are made of. */
interface Traits<Part> {
  key: Part;
  kind: Part;
  use: Part;
  shape: Part;
  gap: Part;
  bold: Part;
}

/** Gives what notes the features of the word at an index. Their parts are strings in training, and else numbers. */
export function wordDescriber<Part>(
  words: readonly HeadingWord[],
  part: (text: string) => Part,
): (index: number, note: Note<Part>) => void {
  const [none, apart, space, later] = [part(NONE), part(APART), part('_'), part('later')];
  const nothing: Traits<Part> = { key: none, kind: none, use: none, shape: none, gap: apart, bold: none };
  const traits = words.map(({ word, gap, bold }) => ({
    key: part(word.key),
    kind: part(word.kind),
    use: part(word.use),
    shape: part(word.shape),
    gap: part(gap),
    bold: part(bold),
  }));
  return (index, note) => {
    const own = words[index];
    if (!own) return;
    const { key, kind, use, shape, gap, bold } = traits[index] ?? nothing;
    const before = (own.gap !== APART && traits[index - 1]) || nothing;
    const after = (words[index + 1]?.gap !== APART && traits[index + 1]) || nothing;
    const [left, right] = [part(nearest(own, -1)), part(nearest(own, 1))];
    const [joint, label] = [part(jointBefore(own)), part(own.label)];
    note('key', key);
    note('kind', kind);
    note('kind', kind, shape);
    note('use', use);
    note('use', use, shape);
    if (own.ending) note('ending', part(own.ending));
    note('gap', gap);
    note('next-gap', after.gap);
    note('key-1', before.key);
    note('key+1', after.key);
    note('keys-2', ((before !== nothing && traits[index - 2]) || nothing).key, before.key);
    note('kind-1', before.kind);
    note('kind+1', after.kind);
    note('kinds-1', before.kind, gap, kind);
    note('kinds+1', kind, after.gap, after.kind);
    if (before !== nothing && gap === space) note('use-1', before.use);
    if (after.gap === space) note('use+1', after.use);
    note('shapes-1', before.shape, shape);
    note('shapes+1', shape, after.shape);
    note('left', left);
    note('right', right);
    note('around', left, kind, right);
    note('joint', joint);
    note('joint', joint, kind);
    if (own.isAfterWorked) note('worked', joint, kind);
    if (own.isAfterWorked) note('worked-after', before.key);
    note('label', label);
    note('label', label, own.place === 0 ? gap : later);
    note('bold', before.bold, bold, after.bold);
  };
}
