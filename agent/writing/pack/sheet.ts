/** The sheet on which a client answers. */
import writeExcelFile, { type CellObject, type Feature } from 'write-excel-file/node';
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from 'write-excel-file/utility';
import { oneLine } from '../../../common/text.ts';
import { FEEDBACK_MARKS } from '../../../servers/filesystem/contract.ts';
import { COLOURS } from '../../recruiting/reports/colours.ts';
import { HEADINGS } from './feedback.ts';
import type { Named } from './introduction.ts';

const WORKSHEET = 'xl/worksheets/sheet{id}.xml';
const TO_FILL = '#FFF9E5';
const ROW_HEIGHT = 48;

/** A list to pick from in these cells. What is typed instead is not refused, and is judged when it comes back. */
function choicesIn<Content>(cells: string): Feature<Content> {
  const list = `<dataValidation type="list" allowBlank="1" sqref="${cells}"><formula1>"Yes,Maybe,No"</formula1></dataValidation>`;
  const markup = `<dataValidations count="1">${list}</dataValidations>`;
  const order = getOrderOfSiblings(WORKSHEET, 'worksheet') ?? [];
  const transform = (xml: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet');
  return { files: { transform: { [WORKSHEET]: { transform } } } };
}

/** Text is stored as text, so that nothing runs as a formula. */
function textCell(value: string, look: Partial<CellObject> = {}): CellObject {
  const ruled = { bottomBorderStyle: 'thin', bottomBorderColor: COLOURS.rule } as const;
  return { ...ruled, wrap: true, alignVertical: 'center', ...look, value: oneLine(value), type: String };
}

export function renderSheet(job: { id: string; title: string }, agency: string, people: Named[]): Promise<Buffer> {
  const asking = `Choose Yes, Maybe or No for each person, add any comment, and send this file back${agency && ` to ${agency}`}.`;
  const top = [
    [{ value: oneLine(`Feedback: ${job.title}`), type: String, fontSize: 16, fontWeight: 'bold', height: 28 } as const],
    [{ value: asking, type: String, textColor: COLOURS.muted }],
    [],
    Object.values(HEADINGS).map((heading) =>
      textCell(heading, { fontWeight: 'bold', backgroundColor: COLOURS.tint, height: 24 }),
    ),
  ];
  const rows = people.map(({ id, label, post }) => [
    textCell(label, { fontWeight: 'bold', height: ROW_HEIGHT }),
    textCell(post),
    textCell('', { backgroundColor: TO_FILL }),
    textCell('', { backgroundColor: TO_FILL }),
    textCell(`${job.id}/${id}`, { textColor: COLOURS.muted }),
  ]);
  const columns = [26, 34, 12, 56, 19].map((width) => ({ width }));
  return writeExcelFile(
    [...top, ...rows],
    {
      sheet: FEEDBACK_MARKS.sheet,
      columns,
      showGridLines: false,
      stickyRowsCount: top.length,
      orientation: 'landscape',
    },
    { fontFamily: 'Calibri', fontSize: 11, features: [choicesIn(`C${top.length + 1}:C${top.length + rows.length}`)] },
  ).toBuffer();
}
