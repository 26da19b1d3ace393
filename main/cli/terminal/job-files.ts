/** The job descriptions that `--job` names. */
import { text as textOf } from 'node:stream/consumers';
import { type Filesystem, filesAt, type NamedPath, readText } from '../../../agent/clients/filesystem.ts';
import { adText } from '../../../agent/matching/job/ad-text.ts';
import { UserError } from '../../../common/errors.ts';
import { EXIT, warn } from './output.ts';
import { namedPath, rootsOf } from './paths.ts';

const STANDARD_INPUT = '-';

export interface Ad {
  text: string;
  /** Null for standard input. */
  file: string | null;
  isOneOfSeveral: boolean;
}

export interface JobFiles {
  roots: string[];
  /** A job that fails is reported, and the others are still done. */
  forEach(filesystem: Filesystem, work: (ad: Ad) => Promise<void> | void): Promise<void>;
}

async function filesOf(filesystem: Filesystem, source: NamedPath | null): Promise<(string | null)[]> {
  return source ? filesAt(filesystem, source) : [null];
}

export function jobFiles(typed: string[]): JobFiles {
  const sources = [...new Set(typed)].map((path) => (path === STANDARD_INPUT ? null : namedPath(path)));
  return {
    roots: rootsOf(sources.filter((source) => source !== null)),
    async forEach(filesystem, work) {
      const files = (await Promise.all(sources.map((source) => filesOf(filesystem, source)))).flat();
      for (const file of files) {
        try {
          const text = file ? adText(await readText(filesystem, { filepath: file })) : await textOf(process.stdin);
          await work({ text, file, isOneOfSeveral: files.length > 1 });
        } catch (error) {
          if (files.length === 1 || !(error instanceof UserError)) throw error;
          warn(`${file ?? 'Standard input'}: ${error.message}`);
          process.exitCode = EXIT.failed;
        }
      }
    },
  };
}
