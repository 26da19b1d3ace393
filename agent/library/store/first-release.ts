/** Carries over the index of version 0.1.0: its texts, and its vectors with the words that each was made from. */
import type { Span } from '../../../common/document.ts';
import type { Database } from '../../../common/sqlite.ts';
import { blank } from '../../matching/document/spans.ts';
import { fold } from '../../matching/language/fold.ts';
import { keyOf, type Part } from '../vectors/store.ts';

/** Its `user_version`. */
export const FIRST_RELEASE = 3_001_006;

interface ReleasedProfile {
  location: string | null;
  personal: Span[];
  sentences: Span[];
  sections: (Span & { kind: string })[];
  roles: { titleSpan: Span; body: Span }[];
}

/** It kept no note of what it embedded, so this is its own recipe, and must not follow later ones. */
function inputsOf(resume: string, profile: ReleasedProfile, part: Part, places: number[]): string[][] {
  const { roles, sections, sentences, personal, location } = profile;
  const text = blank(resume, personal);
  const at = (span: Span | undefined): string => (span ? text.slice(span.start, span.end) : '');
  const first = (most: number, words: string): string =>
    (fold(words).match(/[\p{L}\p{N}][\p{L}\p{N}+#]{0,40}[.,]?/gu) ?? [])
      .filter((word) => !/^(?:he|she|him|his|hers?)[.,]?$/.test(word))
      .slice(0, most)
      .join(' ');
  if (part === 'sentences') return places.map((place) => [first(50, at(sentences[place]))]);

  const under = (wanted: string): string =>
    sections.flatMap((section) => (section.kind === wanted ? at(section) : [])).join(' ');
  const titles = roles.map(({ titleSpan }) => first(12, at(titleSpan)));
  const headline = first(20, under('header').replace(location ?? '', ''));
  const posts = roles.slice(0, 3).map(({ body }, index) => first(80, `${titles[index]}. ${at(body)}`));
  const digest = [
    first(80, `${headline} ${under('summary')} ${under('skills')}`),
    titles.filter(Boolean).slice(0, 5).join(', '),
    ...(roles.length > 0 ? posts : [first(190, text.replace(location ?? '', ''))]),
  ];
  return [digest, ...titles.map((title) => [title])];
}

function carryVectors(database: Database): void {
  database.function('keys_of', (text: string, profile: string, part: Part, places: string) =>
    JSON.stringify(inputsOf(text, JSON.parse(profile), part, JSON.parse(places)).map(keyOf)),
  );
  database.exec(`
    INSERT INTO vectors
    SELECT hash, substr(model, 1, 16), part, NULL, keys_of(text, profile, part, places), places, bytes
    FROM released_vectors JOIN released_texts USING (hash) WHERE model LIKE '%/2'`);
}

export function upgradeFirstRelease(database: Database, createTables: (database: Database) => void): void {
  database.exec(`
    CREATE TABLE IF NOT EXISTS vectors (hash, model, part, places, bytes);
    ALTER TABLE vectors RENAME TO released_vectors;
    ALTER TABLE texts RENAME TO released_texts;`);
  createTables(database);
  carryVectors(database);
  database.exec(`
    INSERT INTO texts
    SELECT hash, source, is_pdf, saved_on, hidden_text, text, '' FROM documents JOIN released_texts USING (hash);
    INSERT INTO stages VALUES ('extract', '1'), ('ocr', '1');
    DROP TABLE released_vectors;
    DROP TABLE released_texts;
    DROP TABLE documents;`);
}
