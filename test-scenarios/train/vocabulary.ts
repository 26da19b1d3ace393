/** The words that the reader may know: those that many people use, and that are nobody's name. */

import { blank, overlaps, passagesOf } from '../../agent/matching/document/spans.ts';
import { fold } from '../../agent/matching/language/fold.ts';
import { isOrdinary } from '../../agent/matching/masking/words.ts';
import { findContacts } from '../../agent/matching/resume/contacts.ts';
import type { Model, Vocabulary } from '../../agent/matching/resume/learnt/model.ts';
import { splitLines } from '../../agent/matching/resume/lines.ts';
import type { Page } from '../../agent/matching/resume/page.ts';
import { phrasesOf } from '../../agent/matching/resume/roles/entries.ts';
import { WORD } from '../../agent/matching/resume/words.ts';
import type { TextDocument } from '../../common/document.ts';

/** How many people must use a word: more for one with a capital, and most for one that the dictionary lacks or takes for a name. */
const LEAST_PEOPLE = { lower: 12, capital: 30, unlisted: 150 };
/** A word is `lower` if this share of its users ever write it so. */
const LOWER_SHARE = 0.25;
/** A word with a capital is a name if this share of its users have it in their address or after "Name". */
const NAME_SHARE = 0.04;
/** The shares of a word's uses with a capital that make it a word of titles or of employers. */
const USE_SHARE = { often: 0.3, sometimes: 0.08 };

class Tally extends Map<string, number> {
  add(keys: Iterable<string>, amount = 1): void {
    for (const key of keys) this.set(key, this.of(key) + amount);
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }
}

/** One CV of each person, going by their contacts. */
export function onePerPerson(documents: readonly TextDocument[]): TextDocument[] {
  const seen = new Set<string>();
  return documents.filter(({ text }) => {
    const { emails, phones } = findContacts(text);
    const keys = [
      ...emails.map((email) => fold(email.text)),
      ...phones.map((phone) => phone.text.replace(/\D/g, '').slice(-9)),
      text.replace(/\W/g, '').slice(0, 300),
    ];
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}

export function commonWords(people: readonly TextDocument[]): Vocabulary {
  const [users, lower, named] = [new Tally(), new Tally(), new Tally()];
  for (const document of people) {
    const { emails, links } = findContacts(document.text);
    const written = new Set(
      blank(document.text, [...emails, ...links])
        .match(WORD)
        ?.filter((word) => !/\d/.test(word)),
    );
    const words = new Set([...written].map(fold));
    const labelled = splitLines(document).flatMap(({ label, text }) =>
      label?.kind === 'name' || label?.kind === 'relative' ? text.slice(label.valueAt).split('\t', 1) : [],
    );
    const nameWords = new Set(fold(labelled.join(' ')).match(WORD));
    const mailboxes = emails.map(({ text }) => fold(text).split('@')[0]).join(' ');
    users.add(words);
    lower.add([...words].filter((word) => written.has(word)));
    named.add([...words].filter((word) => nameWords.has(word) || (word.length > 3 && mailboxes.includes(word))));
  }
  return new Map(
    [...users].flatMap(([word, count]) => {
      const use = lower.of(word) >= count * LOWER_SHARE ? 'lower' : 'capital';
      const isName = named.of(word) > count * NAME_SHARE * (use === 'lower' ? 4 : 1);
      return count >= LEAST_PEOPLE[isOrdinary(word) ? use : 'unlisted'] && !isName ? [[word, use] as const] : [];
    }),
  );
}

/** Notes which words the unlabelled CVs use in titles and in employers' names, as a first reading finds those. */
export function withUses(pages: readonly Page[], model: Model): Vocabulary {
  const [all, inside] = [new Tally(), { title: new Tally(), employer: new Tally() }];
  for (const page of pages) {
    const phrases = phrasesOf(page, model);
    const words = passagesOf(page.text, WORD).filter(({ text }) => /^\p{Lu}/u.test(text));
    all.add(words.map(({ text }) => fold(text)));
    for (const field of ['title', 'employer'] as const) {
      const likely = phrases[field].filter(({ chance }) => chance > 0.5);
      inside[field].add(words.filter((word) => overlaps(likely, word)).map(({ text }) => fold(text)));
    }
  }
  return new Map(
    [...model.words].map(([word, use]) => {
      const field = inside.title.of(word) > inside.employer.of(word) ? 'title' : 'employer';
      const share = inside[field].of(word) / (all.of(word) + 3);
      return [word, share > USE_SHARE.often ? field : share > USE_SHARE.sometimes ? `some-${field}` : use];
    }),
  );
}
