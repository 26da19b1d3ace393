/** Postings that the user pastes or drops, as against those that a feed brings. */
import { basename, parse } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import { oneLine, shortened } from '../../../common/text.ts';
import type { NewPosting } from '../../../servers/history/contract.ts';
import { filesAt } from '../../clients/filesystem.ts';
import { surveyFiles } from '../../library/ingest/survey.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import { UNTITLED } from '../../recruiting/ranking/brief.ts';
import type { Context } from '../../workspace/context.ts';

/** "Location: Leeds" */
const LOCATION_LINE = /^location ?:[ \t]*(\S.{0,100})$/im;
const LONGEST_TITLE = 300;

export function postingOfText(text: string, untitled = UNTITLED): NewPosting {
  const { title, company, criteria } = readAd(text);
  if (criteria.length === 0) throw new UserError('NO_TEXT', 'It names no requirement. Give the whole posting.');
  const location = LOCATION_LINE.exec(text)?.[1] ?? null;
  return { title: shortened(oneLine(title ?? untitled), LONGEST_TITLE), company, location, address: null, text };
}

/** A file that gives no posting is named with the reason, and does not stop the rest. */
export async function postingsInFolder(
  { filesystem }: Context,
  folder: string,
): Promise<{ postings: NewPosting[]; problems: string[] }> {
  const files = await filesAt(filesystem, { path: folder, isFolder: true });
  const [postings, problems]: [NewPosting[], string[]] = [[], []];
  for (const { file, reading } of await surveyFiles({ filesystem, scratch: folder, onProgress() {} }, files)) {
    try {
      if ('code' in reading) throw new UserError(reading.code, reading.message);
      postings.push(postingOfText(reading.text, parse(file).name));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`${basename(file)}: ${error.message}`);
    }
  }
  return { postings, problems };
}
