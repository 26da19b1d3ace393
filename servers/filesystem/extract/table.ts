/** A row whose cells are one line each stays a line, with tabs between. Taller cells lay out a page, and come in turn. */
export function rowText(cells: string[]): string {
  const filled = cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
  return filled.some((cell) => cell.includes('\n')) ? `${filled.join('\n')}\n\n` : `${filled.join('\t')}\n`;
}
