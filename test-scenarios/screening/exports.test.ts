import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { PDFParse } from 'pdf-parse';
import { readSheet } from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { resumeOf, WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const FORMULA = '=HYPERLINK("http://example.com","x")';
const MARKUP = 'TIG welding | <img src=x> ![a](http://example.com/a.png)';

async function screened(files = WELDERS) {
  const { agent, rank } = await openAgent();
  const { jobId, idOf } = await rank(WELDER_AD, scratchFolder(files));
  await agent.decisions.decide({
    jobId,
    candidateIds: [idOf('Perpetua Vandersloot')],
    decision: 'reject',
    reason: FORMULA,
  });
  await agent.decisions.note({ jobId, candidateId: idOf('Łukasz Brändström'), text: 'Łukasz wants 38 an hour' });
  const bytesOf = async (format, more = {}) => Buffer.from((await agent.export({ jobId, format, ...more })).bytes);
  return { agent, jobId, bytesOf, idOf };
}

async function textOfPdf(data) {
  return (await new PDFParse({ data }).getText()).text;
}

it('gives both spreadsheets everybody, with accents intact and no formula', async () => {
  const { bytesOf } = await screened();
  const candidateIds = Array.from({ length: 20_001 }, (_, at) => `C-${at}`);
  await expect(bytesOf('xlsx', { candidateIds })).rejects.toThrow('up to 20,000 people, and these are 20,001');
  const [csv, xlsx] = [await bytesOf('csv'), await bytesOf('xlsx')];
  const [headings, ...cells] = await readSheet(xlsx, 'Ranking');
  const fromXlsx = cells.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at]])));
  const fromCsv = parse(csv, { bom: true, columns: true });

  for (const rows of [fromXlsx, fromCsv]) {
    expect(rows.map(({ Name }) => Name)).toEqual(WELDER_NAMES);
    expect(rows[1]).toMatchObject({
      'E-mail': 'lukasz.b@example.com',
      Stage: 'Resume review',
      Notes: 'Łukasz wants 38 an hour',
      'Must-haves met': '3 of 3',
      'Must-have: TIG welding': 'Met',
      'Evidence: TIG welding': '“TIG welding of stainless pipe for dairy plants.”',
    });
    expect(rows[2]).toMatchObject({ Stage: 'Rejected', Decision: 'Rejected' });
  }
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect([fromCsv[2].Reason, fromXlsx[2].Reason]).toEqual([`'${FORMULA}`, FORMULA]);
  expect(strFromU8(unzipSync(xlsx)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});

it("gives a hiring manager the best prospects with their quotes, and none of the recruiter's notes", async () => {
  const { bytesOf, idOf } = await screened();
  const text = await textOfPdf(await bytesOf('pdf'));
  expect(text).toContain('Łukasz Brändström');
  expect(text).toContain('TIG welding of stainless pipe');
  expect(text).not.toMatch(/Perpetua|Barnaby|38 an hour/);
  expect(await textOfPdf(await bytesOf('pdf', { candidateIds: [idOf('Barnaby Oyelowo')] }))).toMatch(
    /1 of 4 applicants.*Barnaby/s,
  );
});

it("keeps a resume's markup as text in Markdown", async () => {
  const { bytesOf } = await screened({ ...WELDERS, 'markup.txt': resumeOf('Ines Harrowgate', { work: [MARKUP] }) });
  const markdown = String(await bytesOf('md'));
  expect(markdown).toContain('## 2. Łukasz Brändström');
  expect(markdown).toContain('TIG welding \\| \\<img src=x\\>');
  expect(markdown).not.toMatch(/[^\\][<[]/);
  expect(String(await bytesOf('txt'))).toContain(MARKUP.slice(0, 25));
});

it('leaves names, contacts and file names out of every format when asked', async () => {
  const { bytesOf } = await screened({ ...WELDERS, 'Ottoline Quarrington scan.pdf': '' });
  const blind = (format) => bytesOf(format, { blind: true });
  const texts = [
    ...(await Promise.all(['csv', 'md', 'txt'].map(blind))).map(String),
    Object.values(unzipSync(await blind('xlsx')))
      .map((part) => strFromU8(part))
      .join(),
    await textOfPdf(await blind('pdf')),
  ];
  for (const text of texts) {
    expect(text).toMatch(/Candidate C-\d/);
    expect(text).not.toMatch(/ottoline|quarrington|ukasz|perpetua|@example/i);
  }
});

it('gives a hiring manager nobody who has withdrawn', async () => {
  const { agent, jobId, bytesOf, idOf } = await screened();
  const candidateIds = ['Ottoline Quarrington', 'Łukasz Brändström'].map(idOf);
  await agent.decisions.decide({ jobId, candidateIds, decision: 'advance', reason: null });
  await agent.pipeline.move({ which: `${jobId}/${candidateIds[0]}`, stage: 'withdrawn' });
  const text = await textOfPdf(await bytesOf('pdf'));
  expect(text).toContain('Łukasz');
  expect(text).not.toContain('Ottoline');
});
