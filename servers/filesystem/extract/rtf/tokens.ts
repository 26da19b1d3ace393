export type Token =
  | { kind: 'open' | 'close' }
  | { kind: 'control'; word: string; value: number | undefined }
  /** One character for each byte, in whatever code page is in force. */
  | { kind: 'bytes'; bytes: string };

/** `\fs24`, with the one space that may end it. */
const CONTROL_WORD = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?/y;
/** `\'e9`. */
const HEX_BYTE = /\\'([0-9a-fA-F]{2})/y;
const PLAIN = /[^\\{}\r\n]+/y;

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}

/** Splits RTF into tokens. Anything at all can be split, so damage costs only the damaged part. */
export function* tokensOf(source: string): Generator<Token> {
  let at = 0;
  while (at < source.length) {
    const character = source.charAt(at);
    if (character !== '\\') {
      const plain = matchAt(PLAIN, source, at)?.[0];
      if (plain) yield { kind: 'bytes', bytes: plain };
      else if (character === '{' || character === '}') yield { kind: character === '{' ? 'open' : 'close' };
      at += plain?.length ?? 1;
      continue;
    }
    const [control, word, digits] = matchAt(CONTROL_WORD, source, at) ?? [];
    const [escaped, hex] = matchAt(HEX_BYTE, source, at) ?? [];
    const symbol = source.charAt(at + 1);
    at += (control ?? escaped)?.length ?? 2;
    if (word === 'bin') at += Math.max(0, Number(digits ?? 0));
    else if (word) yield { kind: 'control', word, value: digits === undefined ? undefined : Number(digits) };
    else if (hex) yield { kind: 'bytes', bytes: String.fromCharCode(Number.parseInt(hex, 16)) };
    else if ('\\{}'.includes(symbol)) yield { kind: 'bytes', bytes: symbol };
    else yield { kind: 'control', word: symbol, value: undefined };
  }
}
