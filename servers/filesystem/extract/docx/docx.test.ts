import { expect, test } from 'vitest';
import { docxOf } from '../../../../test-scenarios/support/documents.ts';
import { limitsFrom } from '../../limits.ts';
import { readDocx } from './docx.ts';

const read = (body, parts) => readDocx(docxOf(body, parts), { ocr: false, limits: limitsFrom({}) });
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const cell = (content, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${content}</w:tc>`;
const box = (content) => `<w:txbxContent>${content}</w:txbxContent>`;

const WHITE = '<w:color w:val="FFFFFF"/>';
const NAVY_FILL = '<w:shd w:val="clear" w:fill="1F3864"/>';
const STYLES = {
  'word/styles.xml': `<w:styles>
    <w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Quiet"><w:basedOn w:val="Gone"/></w:style>
    <w:style w:styleId="Band"><w:basedOn w:val="Band"/><w:pPr>${NAVY_FILL}</w:pPr><w:rPr>${WHITE}</w:rPr></w:style>
  </w:styles>`,
};

test.each([
  ['marked hidden', paragraph(run('Java', '<w:vanish/>'))],
  ['hidden by an inherited style', paragraph(run('Java', '<w:rStyle w:val="Quiet"/>'))],
  ['white on the page', paragraph(run('Ja', WHITE) + run('va', WHITE))],
  ['the colour of its shading', paragraph(run('Java', '<w:color w:val="1F3864"/>'), NAVY_FILL)],
  ['white, in XML with a bare ampersand', paragraph(run('Java', WHITE), '<w:note w:val="R&D\v"/>')],
  ['one point high', paragraph(run('Java', '<w:sz w:val="2"/>'))],
])('text that is %s is hidden', async (_, body) => {
  expect(await read(body, STYLES)).toMatchObject({ text: '', hidden: [expect.stringMatching(/^Java\s*$/)] });
});

test.each([
  ['shown again', paragraph(run('Java', '<w:rStyle w:val="Gone"/><w:vanish w:val="0"/>'))],
  ['before a hidden paragraph mark', paragraph(run('Java'), '<w:rPr><w:vanish/></w:rPr>')],
  ['white in a dark cell', `<w:tbl><w:tr>${cell(paragraph(run('Java', WHITE)), NAVY_FILL)}</w:tr></w:tbl>`],
  ['white in a dark style', paragraph(run('Java'), '<w:pStyle w:val="Band"/>')],
  ['white in a text box', paragraph(box(paragraph(run('Java', WHITE))))],
  ['white over a shape', paragraph(`<wp:anchor behindDoc="1"/>${run('Java', WHITE)}`)],
  [
    'a tracked insertion',
    paragraph(`<w:del>${run('Go')}</w:del><w:moveFrom>${run('Go')}</w:moveFrom><w:ins>${run('Java')}</w:ins>`),
  ],
  ['in a content control', `<w:sdt><w:sdtPr/><w:sdtContent>${paragraph(run('Java'))}</w:sdtContent></w:sdt>`],
  [
    'in a text box that is saved twice',
    paragraph(
      `<mc:Choice>${box(paragraph(run('Java')))}</mc:Choice><mc:Fallback>${box(paragraph(run('Java')))}</mc:Fallback>`,
    ),
  ],
])('text that is %s is read, once', async (_, body) => {
  expect(await read(body, STYLES)).toMatchObject({ text: 'Java', hidden: [] });
});

test('a text box does not split the sentence that it is anchored in', async () => {
  const { text } = await read(paragraph(run('Ward ') + box(paragraph(run('Skills'))) + run('Sister')));
  expect(text).toBe('Ward Sister\n\nSkills');
});

test("a deleted link's target is not taken for the applicant's", async () => {
  const targets = ['ann', 'template'].map((id) => `<Relationship Id="${id}" Target="mailto:${id}@example.com"/>`);
  const { links } = await read(paragraph(`<w:hyperlink r:id="ann">${run('Write')}</w:hyperlink>`), {
    'word/_rels/document.xml.rels': `<Relationships>${targets.join('')}</Relationships>`,
  });
  expect(links).toEqual(['mailto:ann@example.com']);
});

test("the body is still read where a resume builder's header is malformed", async () => {
  const body = paragraph(`${run('Audit')}<w:r><w:br/></w:r>${run('Triage')}`);
  expect((await read(body, { 'word/header1.xml': '<w:hdr><w:p></w:hdr>' })).text).toBe('Audit\nTriage');
});

test('hidden text is told apart where the header is malformed', async () => {
  const hidden = [run('Java', '<w:vanish/>'), run('Rust', WHITE), run('Perl', '<w:rStyle w:val="Quiet"/>')];
  const body = hidden.map((each) => paragraph(run('Audit') + each)).join('');
  const reading = await read(body, { ...STYLES, 'word/header1.xml': '<w:hdr><w:p></w:hdr>' });
  expect([reading.text, reading.hidden.map((text) => text.trim())]).toEqual([
    'Audit\nAudit\nAudit',
    ['Java', 'Rust', 'Perl'],
  ]);
});

test.each(['<w:vanish/>', WHITE])('a malformed body is refused if it may hide text by %s', async (look) => {
  const reading = read(`</w:stray>${paragraph(run('Audit') + run('Java', look))}`);
  await expect(reading).rejects.toMatchObject({ code: 'CORRUPT_FILE' });
});

test('a dash from the Symbol font still joins two dates', async () => {
  expect((await read(paragraph(`${run('2019')}<w:r><w:sym w:char="F02D"/></w:r>${run('2021')}`))).text).toBe(
    '2019–2021',
  );
});

test.each([
  ['word/afchunk.htm', '<p class="name">José Lee</p>'],
  [
    'word/afchunk.mht',
    `MIME-Version: 1.0\nContent-Type: multipart/related;\n  boundary="--=part"\n\n----=part
Content-Transfer-Encoding: quoted-printable\n\n<p class=3D"name">Jos=C3=A9 L=\nee</p>\n----=part\n\niVBORw0KGgo\n----=part--`,
  ],
])('a web page wrapped in a Word file as %s is read', async (name, page) => {
  expect((await read('<w:altChunk/>', { [name]: page })).text.trim()).toBe('José Lee');
});
