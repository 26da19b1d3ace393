import { addRun, type Line, type Run } from '../layout/line.ts';
import { ORDINARY_SIZE, PLAIN_PARAGRAPH, paragraphLines } from '../layout/paragraph.ts';
import { rowLines } from '../layout/table.ts';
import type { Group } from './group.ts';

/** Lines as they gather, with the paragraph and the table row that are still open. */
export class Story {
  private readonly done: Line[][] = [];
  private cells: Line[][] = [];
  private cell: Line[] = [];
  private runs: Run[] = [];
  private indent = 0;
  private isInTable = false;

  add(text: string, { inTable = false, size = ORDINARY_SIZE, isBold = false, indent = 0 }: Group): void {
    if (this.isInTable && !inTable) this.endRow();
    [this.isInTable, this.indent] = [inTable, indent];
    if (text === '\n') this.endParagraph();
    else addRun(this.runs, text, { size, isBold });
  }

  endCell(): void {
    this.isInTable = true;
    this.endParagraph();
    this.cells.push(this.cell.splice(0));
  }

  /** `edges` are where the row's cells end on the right. */
  endRow(edges: number[] = []): void {
    this.endCell();
    const width = PLAIN_PARAGRAPH.width / this.cells.length;
    this.done.push(rowLines(this.cells.splice(0).map((lines, at) => ({ left: edges[at - 1] ?? at * width, lines }))));
    this.isInTable = false;
  }

  close(): Line[] {
    if (this.isInTable) this.endRow();
    this.endParagraph();
    return this.done.flat();
  }

  private endParagraph(): void {
    const { indent } = this;
    const lines = paragraphLines(this.runs.splice(0), { ...PLAIN_PARAGRAPH, indent, firstIndent: indent });
    if (this.isInTable) for (const line of lines) this.cell.push(line);
    else this.done.push(lines);
  }
}
