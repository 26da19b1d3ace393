import type { Remark } from './ad.ts';
import { refusalsIn } from './limits.ts';
import { protectedWording } from './protected-wording.ts';
import type { Statement } from './sections.ts';
import type { Sentence } from './sentences.ts';

/** What a statement says, given where it stands: "India" below "Nationality", or "Women" below "Not suitable". */
function inFull({ text, field, section }: Statement): string {
  if (field) return `${field}: ${text}`;
  return section === 'unwanted' ? `No ${text}` : text;
}

/** Each quotes as little as it can, since the rest of its sentence may well be scored. */
export function warningsIn(sentences: Sentence[], statements: Statement[], notes: Statement[]): Remark[] {
  const placed = new Map(
    statements
      .filter(({ field, section }) => field || section === 'unwanted')
      .map((said) => [said.source, inFull(said)]),
  );
  // A note may be lawful in its sentence and not by itself: "Housekeeping supervisor, Filipino, 2 years".
  const noted = new Map(
    notes.flatMap(({ source, text, field }) =>
      !field && text.length < source.length - 1 && protectedWording(text) ? [[source, text]] : [],
    ),
  );
  const unique = new Map(sentences.map(({ source, text }) => [source, text]));
  return [...unique].flatMap(([source, text]) => {
    const parts = protectedWording(text) ? text.split(/; | \| /).flatMap(refusalsIn) : [noted.get(source) ?? ''];
    const warnings = parts.flatMap((part) => protectedWording(part) ?? []);
    const said = placed.get(source);
    const implied = said && (warnings.length === 0 || !/^No /.test(said)) ? protectedWording(said) : null;
    if (implied) return [{ ...implied, sentence: source }];
    return warnings.map(({ sentence, reason }) => ({
      // Of "no electricians or women", the ad has only the last word of "no women".
      sentence: [sentence, sentence.replace(/^no /, '')].find((words) => source.includes(words)) ?? source,
      reason,
    }));
  });
}
