/** The pack as a Word file, in named styles, for a recruiter who wants to add to it. */

import * as word from 'docx';
import type { Status } from '../../../common/screening.ts';
import { OWN_EXPORT_KEYWORD } from '../../../servers/filesystem/contract.ts';
import { COLOURS } from '../../recruiting/reports/colours.ts';
import type { Letterhead, Type } from '../../recruiting/reports/pdf/paper.ts';
import {
  PADDING,
  type Pack,
  type Paragraph,
  type Run,
  SMALL,
  STYLES,
  type StyleName,
  TABLE_TYPE,
  type Table,
  type TableCell,
} from './parts.ts';

/** Word measures in twentieths of a point, and pictures in pixels. */
const twips = (points: number): number => Math.round(points * 20);
const pixels = (points: number): number => Math.round((points * 96) / 72);

const PAGE = { width: 595.3, height: 841.9, margin: 54, top: 90, header: 28 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const MARK_WIDTH = 14;
const GUTTER = 8;
const RULE = { style: word.BorderStyle.SINGLE, size: 4, color: COLOURS.rule };
const AT_RIGHT_MARGIN = [{ type: word.TabStopType.RIGHT, position: twips(WIDTH) }];

/** Word's own styles, which fill its navigation pane. */
const BUILT_IN: Partial<Record<string, string>> = {
  title: 'Title',
  name: 'Heading1',
  resume: 'Heading2',
  heading: 'Heading3',
};

const MARKS: Record<Status, Run> = {
  met: { text: '✓', colour: COLOURS.green, strong: true },
  partial: { text: '◐', colour: COLOURS.amber },
  not_stated: { text: '○', colour: COLOURS.muted },
  contradicted: { text: '✗', colour: COLOURS.red, strong: true },
};

/** Words of a right-to-left script, with the spaces between them. */
const RIGHT_TO_LEFT =
  /((?:[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}](?:[\p{M}\u200C]| +(?=[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}]))*)+)/u;
/** Word refuses a file that has one of these. */
const UNPRINTED = /[\p{Cc}\p{Co}\p{Cs}\uFFFE\uFFFF](?<![\n\t])/gu;

function typeOf({ size, strong, colour }: Partial<Type>): word.IRunStylePropertiesOptions {
  return { size: size && size * 2, bold: strong, color: colour };
}

function runsOf(runs: Run[]): word.TextRun[] {
  return runs.flatMap(({ text, ...type }) =>
    text
      .replace(UNPRINTED, '')
      .split(/(?=\n)/)
      .flatMap((line) => line.split(RIGHT_TO_LEFT))
      .filter(Boolean)
      .map(
        (words) =>
          new word.TextRun({
            ...typeOf(type),
            text: words.replace('\n', ''),
            break: Number(words.startsWith('\n')),
            rightToLeft: RIGHT_TO_LEFT.test(words) || undefined,
          }),
      ),
  );
}

const tab = (): word.TextRun => new word.TextRun({ children: [new word.Tab()] });

function paragraphOf({ style, runs, opensPage }: Paragraph): word.Paragraph {
  return new word.Paragraph({
    style: BUILT_IN[style] ?? style,
    pageBreakBefore: opensPage,
    numbering: style === 'bullet' ? { reference: 'bullets', level: 0, custom: true } : undefined,
    children: runsOf(runs),
  });
}

function contentOf({ runs, status, align }: TableCell, keepNext: boolean): word.Paragraph {
  const hangs = status !== undefined && runs.length > 0;
  return new word.Paragraph({
    style: 'cell',
    alignment: align,
    keepNext,
    indent: hangs ? { left: twips(MARK_WIDTH), hanging: twips(MARK_WIDTH) } : undefined,
    children: [...runsOf(status ? [MARKS[status]] : []), ...(hangs ? [tab()] : []), ...runsOf(runs)],
  });
}

function tableOf({ look, shares, head, rows }: Table): word.Table {
  const columnWidths = shares.map((share) => twips(share * WIDTH));
  const padding = twips(PADDING[look]);
  const rowOf = (cells: TableCell[]): word.TableRow =>
    new word.TableRow({
      tableHeader: cells === head,
      cantSplit: look !== 'plain',
      children: cells.map(
        (cell, at) =>
          new word.TableCell({
            width: { size: columnWidths[at] ?? 0, type: word.WidthType.DXA },
            shading: look === 'tinted' ? { type: word.ShadingType.CLEAR, fill: COLOURS.tint } : undefined,
            children: [contentOf(cell, cells === head)],
          }),
      ),
    });
  return new word.Table({
    width: { size: twips(WIDTH), type: word.WidthType.DXA },
    layout: word.TableLayoutType.FIXED,
    columnWidths,
    margins: { top: padding, bottom: padding, left: look === 'tinted' ? padding : 0, right: twips(GUTTER) },
    borders: { ...word.TableBorders.NONE, ...(look === 'ruled' && { insideHorizontal: RULE, bottom: RULE }) },
    rows: [...(head ? [head] : []), ...rows].map(rowOf),
  });
}

function headerOf({ name, logo }: Letterhead): word.Header {
  const transformation = logo && { width: pixels(logo.width), height: pixels(logo.height) };
  const picture = transformation ? [new word.ImageRun({ type: 'png', data: logo.bytes, transformation }), tab()] : [];
  const children = [...picture, ...runsOf([{ text: name, size: 10, strong: true }])];
  const border = { bottom: { ...RULE, space: 6 } };
  return new word.Header({ children: [new word.Paragraph({ children, border, tabStops: AT_RIGHT_MARGIN })] });
}

function footerOf(title: string): word.Footer {
  const { CURRENT, TOTAL_PAGES } = word.PageNumber;
  const children = [
    ...runsOf([{ text: title }]),
    tab(),
    new word.TextRun({ children: [CURRENT, ' of ', TOTAL_PAGES] }),
  ];
  return new word.Footer({ children: [new word.Paragraph({ style: 'foot', children, tabStops: AT_RIGHT_MARGIN })] });
}

function stylesOf(): word.IStylesOptions {
  const styles = Object.entries(STYLES).map(([id, { before, after, leads, ...type }]) => ({
    id,
    run: typeOf({ colour: COLOURS.ink, ...type }),
    paragraph: { spacing: { before: twips(before), after: twips(after) }, keepNext: leads },
  }));
  const builtIn = (name: StyleName, outlineLevel?: number): word.IBaseParagraphStyleOptions => {
    const { run, paragraph } = styles.find(({ id }) => id === name) ?? {};
    return { run, paragraph: { ...paragraph, outlineLevel } };
  };
  const own = [
    ...styles.filter(({ id }) => !BUILT_IN[id]),
    { id: 'cell', run: typeOf(TABLE_TYPE) },
    { id: 'foot', run: typeOf(SMALL) },
  ];
  return {
    default: {
      document: { run: { font: 'Arial', color: COLOURS.ink }, paragraph: { spacing: { line: 270, lineRule: 'auto' } } },
      title: builtIn('title'),
      heading1: builtIn('name', 0),
      heading2: builtIn('resume', 1),
      heading3: builtIn('heading', 2),
    },
    paragraphStyles: own.map((style) => ({ ...style, name: `Pack ${style.id}`, quickFormat: true })),
  };
}

export function renderDocx({ title, letterhead, parts }: Pack): Promise<Buffer> {
  const indent = { left: twips(12), hanging: twips(10) };
  const bullet = { level: 0, format: word.LevelFormat.BULLET, text: '•', style: { paragraph: { indent } } };
  const [side, top, header] = [PAGE.margin, letterhead ? PAGE.top : PAGE.margin, PAGE.header].map(twips);
  const page = {
    size: { width: twips(PAGE.width), height: twips(PAGE.height) },
    margin: { top, header, footer: header, bottom: side, left: side, right: side },
  };
  // Word makes one table of two that touch.
  const gap = (): word.Paragraph => new word.Paragraph({ spacing: { line: twips(2), lineRule: 'exact' } });
  const children = parts.flatMap((part) => ('rows' in part ? [tableOf(part), gap()] : [paragraphOf(part)]));
  const author = letterhead?.name || 'Plainsift';
  const document = new word.Document({
    title,
    creator: author,
    keywords: OWN_EXPORT_KEYWORD,
    lastModifiedBy: author,
    styles: stylesOf(),
    numbering: { config: [{ reference: 'bullets', levels: [bullet] }] },
    sections: [
      {
        properties: { page },
        headers: letterhead ? { default: headerOf(letterhead) } : undefined,
        footers: { default: footerOf(title) },
        children,
      },
    ],
  });
  return word.Packer.toBuffer(document);
}
