/** Which letters suit an application's stage, so that no letter says what the record contradicts. */
import { UserError } from '../../../common/errors.ts';
import { type LetterKind, Outcome, type Tracked } from '../../../servers/history/contract.ts';
import { LETTER_WORDS } from '../../recruiting/pipeline/wording.ts';

const IN_A_ROUND: LetterKind[] = ['follow_up', 'invitation'];
const AT_AN_OUTCOME: Record<Outcome, LetterKind[]> = {
  offer: ['follow_up'],
  hired: [],
  rejected: ['rejection'],
  withdrawn: [],
  ghosted: ['follow_up', 'rejection'],
};

export function kindsFor({ stage, own }: Tracked): LetterKind[] {
  const outcome = Outcome.safeParse(stage).data;
  const kinds = outcome ? AT_AN_OUTCOME[outcome] : IN_A_ROUND;
  return own ? kinds.filter((kind) => kind === 'follow_up') : kinds;
}

function adviceOn(kind: LetterKind, { own, finished }: Tracked): string {
  if (own && kind !== 'follow_up') return 'This is your own application, so only a follow-up can be drafted.';
  return kind === 'rejection' && !finished
    ? 'Reject them first.'
    : 'If that stage is wrong, move the application first.';
}

export function requireFitting(kind: LetterKind, application: Tracked): void {
  if (kindsFor(application).includes(kind)) return;
  const problem = `This ${LETTER_WORDS[kind].toLowerCase()} does not fit the stage “${application.stage_name}”.`;
  throw new UserError('INVALID_ARGUMENT', `${problem} ${adviceOn(kind, application)}`);
}
