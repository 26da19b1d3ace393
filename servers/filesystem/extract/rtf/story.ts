import { rowText } from '../table.ts';

/** Text as it gathers, with the table row that is still open. */
export class Story {
  private done = '';
  private cells: string[] = [];
  private cell = '';

  add(text: string, inTable = false): void {
    if (inTable) this.cell += text;
    else this.done = this.close() + text;
  }

  endCell(): void {
    this.cells.push(this.cell);
    this.cell = '';
  }

  /** Ends any open row, and gives the text so far. */
  close(): string {
    if (this.cells.length > 0 || this.cell !== '') this.done += rowText([...this.cells.splice(0), this.cell]);
    this.cell = '';
    return this.done;
  }
}
