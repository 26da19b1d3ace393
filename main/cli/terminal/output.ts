import { styleText } from 'node:util';

export const EXIT = { done: 0, failed: 1, wrongUsage: 2, needsClarifying: 3 } as const;

/** Resumes and file names are other people's text, and must not be able to steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, ' ');
}

export type Style = 'bold' | 'dim' | 'green' | 'yellow' | 'red';

/** Plain text where output is piped, or where NO_COLOR is set. */
export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, printable(text)) : printable(text);
}

/** Lines that hold a user's text must have been through `printable` or `styled`. */
export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(value: object): void {
  print(JSON.stringify(value));
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
