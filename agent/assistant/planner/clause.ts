import type { Conditions } from './conditions.ts';
import type { IsSought } from './known-words.ts';

/** One clause of a message, as the planner has read it. */
export interface Clause {
  text: string;
  /** What the phrase kept. */
  kept: Record<string, string | undefined>;
  people: string[];
  job_id: string | undefined;
  /** Whatever followed a colon or "because", untouched. */
  remark: string | undefined;
  hasAd: boolean;
  wholeLibrary: boolean;
  /** The person who was last talked about. */
  current: string | null;
  /** The tool of the latest change that this chat asked for. */
  lastWrite: string | undefined;
  /** Kept words as the user typed them. */
  typed(words?: string): string;
  isTerm(phrase: string): boolean;
  items(words?: string): string[];
  conditions(words?: string): Conditions;
  /** Whether one of the phrasebook's groups fits the clause. */
  says(group: string): boolean;
  isSought: IsSought;
  /** The skills, tools, licences and titles that the clause names, as they were typed. */
  terms(): string[];
  subjects(opening: string): string[];
}

export interface Call {
  name: string;
  args: Record<string, unknown>;
  /** It was made out from a word or two, so a change waits for the user's yes. */
  isGuess?: boolean;
}

/** Tools to call, something to say, or null when the clause turns out not to be of this kind. */
export type Step = Call | Call[] | string | null;
export type Intent = [group: string, step: (clause: Clause) => Step];
