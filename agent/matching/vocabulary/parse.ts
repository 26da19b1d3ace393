import { linesOf } from '../language/lines.ts';
import { type Clues, type Doubt, type Spelling, TERM_KINDS, type Term } from './term.ts';

/** "[tool > CRM]", "[title: nursing > patient care]" */
const HEADING = /^\[(\w+)(?:: ([^>]+))?(?: > (.+))?\]$/;
const DOUBTS: Record<string, Doubt> = { '!': 'capitals', '?': 'context' };

/** The terms of one occupation's file. docs/vocabulary.md describes the format. */
export function parseTerms(occupation: string, file: string): Term[] {
  const terms: Term[] = [];
  let heading: Pick<Term, 'kind' | 'family' | 'implies'> | null = null;
  for (const line of linesOf(file)) {
    if (line.startsWith('[')) {
      const [, kindName, family = null, implied] = HEADING.exec(line) ?? [];
      const kind = TERM_KINDS.find((known) => known === kindName);
      heading = kind ? { kind, family, implies: listOf(implied) } : null;
    }
    if (!heading) throw new Error(`The vocabulary of ${occupation} needs a heading such as [skill] at "${line}".`);
    if (line.startsWith('[')) continue;

    const [written, implied] = line.split(' > ');
    const spellings = listOf(written).map(spellingOf);
    const name = spellings[0]?.text ?? line;
    const implies = listOf(implied).concat(heading.implies);
    terms.push({ name, kind: heading.kind, occupation, family: heading.family, spellings, implies });
  }
  return terms;
}

/** Lines such as "Excel: near pivot macro; not before at in". */
export function parseClues(file: string): Clues[] {
  return linesOf(file).map((line) => {
    const [spelling = '', rules = ''] = line.split(': ');
    const wordsAfter = (label: string): string[] =>
      rules.split('; ').flatMap((rule) => (rule.startsWith(label) ? rule.slice(label.length).split(' ') : []));
    return {
      spelling,
      near: wordsAfter('near '),
      notNear: wordsAfter('not near '),
      notBefore: wordsAfter('not before '),
      notAfter: wordsAfter('not after '),
    };
  });
}

/** Lines such as "nursing: care work | midwifery". */
export function parseLists(file: string): [name: string, members: string[]][] {
  return linesOf(file).map((line) => {
    const [name = '', members] = line.split(': ');
    return [name, listOf(members)];
  });
}

function listOf(written: string | undefined): string[] {
  return written?.split(' | ') ?? [];
}

function spellingOf(written: string): Spelling {
  const doubt = DOUBTS[written.slice(-1)];
  return doubt ? { text: written.slice(0, -1), doubt } : { text: written, doubt: null };
}
