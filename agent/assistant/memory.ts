/** What the user has written down for the assistant: playbooks in memory/skills, and facts in memory/facts.md. */
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { systemCodeOf, UserError } from '../../common/errors.ts';
import { putInPlace } from '../../common/files.ts';
import { oneLine } from '../../common/text.ts';
import { cosine, type Vector } from '../matching/evidence/meaning/vector.ts';
import { keyWordsOf } from './key-words.ts';

/** `path` is relative to the memory folder. */
export interface Page {
  path: string;
  text: string;
}

export interface Memory {
  /** The facts, even when there are none yet, and then the playbooks. */
  pages(): Promise<Page[]>;
  /** An empty text removes the page. */
  save(page: Page): Promise<void>;
  playbooks(): Promise<Page[]>;
  /** The few passages of the facts that bear on a message, best first. */
  recall(message: string, byMeaning: boolean): Promise<string[]>;
  /** Drops what was worked out from the facts, and counts their passages. */
  reindex(): Promise<number>;
}

const FACTS = 'facts.md';
const PagePath = z.string().regex(/^(?:facts|skills\/[^\\/:*?"<>|\p{Cc}]{1,80})\.md$/iu);
const RECALLED = 3;
/** With all-MiniLM-L6-v2, sentences on different subjects stay below this. */
const NEAR_ENOUGH = 0.45;
/** Of the message's key words. */
const SHARED_ENOUGH = 0.5;

/** Each paragraph and each bullet, after the heading that it stands under. */
export function passagesOf(markdown: string): string[] {
  let heading = '';
  return markdown.split(/\n\s*\n|\n(?=\s*(?:[-*#]|\d+\.\s))|(?<=^#.*)\r?\n/m).flatMap((block) => {
    const text = oneLine(block);
    if (text.startsWith('#')) heading = text.replace(/^#+ ?/, '');
    if (text === '' || text.startsWith('#')) return [];
    return [[heading, text.replace(/^[-*] /, '')].filter(Boolean).join(': ')];
  });
}

function orIfMissing<Value>(fallback: Value): (error: unknown) => Value {
  return (error) => {
    if (systemCodeOf(error) === 'ENOENT') return fallback;
    throw error;
  };
}

export function createMemory(folder: string, embed: (texts: string[]) => Promise<Vector[]>): Memory {
  let vectors = new Map<string, Vector | undefined>();
  const read = async (path: string): Promise<Page> => ({
    path,
    text: await readFile(join(folder, path), 'utf8').catch(orIfMissing('')),
  });

  async function playbooks(): Promise<Page[]> {
    const names = await readdir(join(folder, 'skills')).catch(orIfMissing<string[]>([]));
    return Promise.all(
      names
        .filter((name) => /^[^.].*\.md$/i.test(name))
        .sort()
        .map((name) => read(`skills/${name}`)),
    );
  }

  /** Null when the embedding model cannot be had. */
  async function cosinesTo(message: string, passages: string[]): Promise<number[] | null> {
    const fresh = passages.filter((passage) => !vectors.has(passage));
    try {
      const [asked, ...embedded] = await embed([message, ...fresh]);
      vectors = new Map(passages.map((passage) => [passage, vectors.get(passage) ?? embedded[fresh.indexOf(passage)]]));
      return passages
        .map((passage) => vectors.get(passage))
        .map((vector) => (asked && vector ? cosine(asked, vector) : 0));
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }

  return {
    playbooks,
    pages: async () => [await read(FACTS), ...(await playbooks())],
    async save({ path, text }) {
      if (!PagePath.safeParse(path).success) {
        throw new UserError('INVALID_PATH', 'Name the playbook with up to 80 letters, digits, spaces and hyphens.');
      }
      const file = join(folder, path);
      if (text.trim() === '') return rm(file, { force: true });
      await mkdir(dirname(file), { recursive: true });
      await writeFile(`${file}.new`, text, { flush: true });
      putInPlace(`${file}.new`, file);
    },
    async recall(message, byMeaning) {
      const passages = passagesOf((await read(FACTS)).text);
      const sought = keyWordsOf(message);
      if (passages.length === 0 || sought.length === 0) return [];
      const cosines = byMeaning ? await cosinesTo(message, passages) : null;
      const scored = passages.map((passage, at) => {
        const shared = keyWordsOf(passage).filter((word) => sought.includes(word)).length / sought.length;
        return { passage, bearing: Math.max(shared / SHARED_ENOUGH, (cosines?.[at] ?? 0) / NEAR_ENOUGH) };
      });
      const best = scored.filter(({ bearing }) => bearing >= 1).sort((a, b) => b.bearing - a.bearing);
      return best.slice(0, RECALLED).map(({ passage }) => passage);
    },
    async reindex() {
      vectors = new Map();
      return passagesOf((await read(FACTS)).text).length;
    },
  };
}
