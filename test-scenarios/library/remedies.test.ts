import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { coverLetterOf, resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { docxOf, fixture, zipOf } from '../support/documents.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

const paragraph = (text, look) => `<w:p><w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const LINES = coverLetterOf('Ines Harrowgate').split('\n');
const LETTER = docxOf(LINES.map((line) => paragraph(line, '<w:b/>')).join('') + paragraph('TIG', '<w:vanish/>'), {
  'docProps/core.xml': '<coreProperties><modified>2021-04-05T12:00:00Z</modified></coreProperties>',
});

it('accounts for every file, and keeps each remedy even when the index is lost', async () => {
  const folder = scratchFolder({
    'fine.txt': WELDERS['ottoline.txt'],
    'locked.odt': zipOf({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'META-INF/manifest.xml': '<m><encryption-data/></m>',
    }),
    'locked.pdf': fixture('files/user-password.pdf'),
    'broken.pdf': '%PDF-1.7 and nothing more',
    'letter.docx': LETTER,
  });
  const first = await openAgent();
  const { library } = first.agent;
  const { files } = await first.rank(WELDER_AD, folder);
  const hashOf = (name) => [...files.problems, ...files.notRanked].find(({ file }) => basename(file) === name).hash;
  expect(files).toMatchObject({
    found: 5,
    read: 1,
    problems: [
      { code: 'CORRUPT_FILE' },
      { code: 'ENCRYPTED', takesPassword: false },
      { code: 'ENCRYPTED', takesPassword: true },
    ],
    notRanked: [{ kind: 'cover_letter' }],
  });

  await library.retry(hashOf('broken.pdf'));
  expect((await library.status()).files.problems).toHaveLength(3);
  await expect(library.unlock(hashOf('locked.pdf'), 'wrong')).rejects.toMatchObject({ code: 'ENCRYPTED' });
  await library.unlock(hashOf('locked.pdf'), 'open-example');
  await library.pasteText(hashOf('broken.pdf'), resumeOf('Tamsin Okereke', { work: STRONG }).replaceAll('\n', '\r\n'));
  const { blocks } = library.load(hashOf('letter.docx'));
  await library.rankAnyway(hashOf('letter.docx'));
  const helped = ({ load }) => ['letter.docx', 'locked.pdf'].map((name) => load(hashOf(name)));
  const [letter, unlocked] = helped(library);
  expect(letter).toMatchObject({ kind: 'resume', blocks, hasHiddenText: true, savedOn: '2021-04-05' });
  expect(unlocked.blocks.some(({ size }) => size !== 1)).toBe(true);
  const mended = await first.rank(WELDER_AD, folder);
  expect(mended.files).toMatchObject({ found: 5, read: 4, problems: [{ code: 'ENCRYPTED' }], notRanked: [] });
  await first.close();
  expect(filesHolding(first.folder, 'open-example')).toEqual([]);

  rmSync(join(first.folder, 'index.db'));
  const second = await openAgent(first.folder);
  expect((await second.rank(WELDER_AD, folder)).rows).toEqual(mended.rows);
  expect(helped(second.agent.library)).toEqual([letter, unlocked]);
});
