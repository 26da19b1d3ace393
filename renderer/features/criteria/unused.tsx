import { Button, Text } from '@mantine/core';
import { IconCheck, IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Criterion, Job } from '../../backend/shapes.ts';
import { useCommands } from '../../commands/commands.tsx';
import { figure } from '../../ui/wording.ts';
import { useAdding } from './adding.ts';
import type { CriteriaDraft } from './draft.ts';
import styles from './unused.module.css';

type Reason = Job['ad']['unused'][number]['reason'] | 'removed';

export interface Wording extends Pick<Criterion, 'id' | 'text' | 'priority' | 'source'> {
  reason: Reason;
}

const REASONS: Record<Reason, string> = {
  removed: 'Asked for in the ad',
  limit: 'Past the limit on requirements',
  unclear: 'May be a requirement',
  keyword: 'Only among the ad’s key skills',
  condition: 'Seldom shown by a resume',
  interview: 'Left for the interview',
  duty: 'Further duties',
};
/** Most ads have these, and leaving them out is seldom a mistake. */
const ROUTINE: Reason[] = ['condition', 'interview', 'duty'];
const ADD_AS = { must: 'Must-have', nice: 'Nice to have', duty: 'Duty' };

/** What the ad has and the saved criteria lack. A criterion that was reworded still has its sentence. */
export function unusedIn({ ad, criteria }: Job): Wording[] {
  const removed = ad.criteria.filter(({ source }) => !criteria.some((kept) => kept.source === source));
  return [...removed.map((criterion): Omit<Wording, 'id'> => ({ ...criterion, reason: 'removed' })), ...ad.unused]
    .filter(({ text }) => !criteria.some((kept) => kept.text === text))
    .map((wording) => ({ ...wording, id: `unused ${wording.text}` }));
}

interface UnusedProps {
  wordings: Wording[];
  draft: CriteriaDraft;
  chosen: string | null;
  onChoose(id: string | null): void;
}

export function Unused({ wordings, draft, chosen, onChoose }: UnusedProps): ReactNode {
  const { add, refusalOf } = useAdding(draft);
  const [isOpen, setOpen] = useState(() => wordings.some(({ reason }) => !ROUTINE.includes(reason)));
  const disabled = wordings.length === 0;
  useCommands('Criteria', [
    { id: 'unused', label: 'Show or hide what is not scored', disabled, run: () => setOpen(!isOpen) },
  ]);
  if (disabled) return null;

  function row(wording: Wording): ReactNode {
    const { id, text, priority } = wording;
    // It keeps its row until the criteria are saved, so that the next one does not move under the pointer.
    const isAdded = draft.criteria.some((criterion) => criterion.text === text);
    const refusal = refusalOf(text);
    return (
      <li key={id} aria-current={id === chosen || undefined}>
        <button type="button" className={styles.wording} onClick={() => onChoose(id === chosen ? null : id)}>
          {text}
          {refusal && (
            <Text component="span" display="block" size="xs" c="var(--mantine-color-error)" role="alert">
              {refusal}
            </Text>
          )}
        </button>
        <Button
          size="compact-xs"
          w={108}
          flex="none"
          aria-label={`${isAdded ? 'Added' : `Add as ${ADD_AS[priority]}`}: ${text}`}
          leftSection={isAdded ? <IconCheck size={13} /> : <IconPlus size={13} />}
          disabled={isAdded}
          onClick={() => add(wording)}
        >
          {isAdded ? 'Added' : ADD_AS[priority]}
        </Button>
      </li>
    );
  }

  return (
    <details className={styles.unused} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        In the ad, but not scored <span className="quiet">{figure(wordings.length)}</span>
      </summary>
      {[...new Set(wordings.map(({ reason }) => reason))].map((reason) => (
        <section key={reason} aria-label={REASONS[reason]}>
          <h2>{REASONS[reason]}</h2>
          <ul>{wordings.filter((wording) => wording.reason === reason).map(row)}</ul>
        </section>
      ))}
    </details>
  );
}
