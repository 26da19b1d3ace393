import { useClickOutside } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import styles from './decisions.module.css';

/** One for each of the keys 1 to 9. Every one is about the job, and could be told to the applicant. */
export const REASONS = [
  'Lacks a must-have',
  'Too little experience',
  'Licence or certificate',
  'Experience is in another field',
  'Others are stronger',
  'Location or right to work',
  'Pay or hours',
  'Withdrew or did not reply',
  'Not shown in interview',
];

interface ReasonsProps {
  onChoose(reason: string | null): void;
  onCancel(): void;
}

/** It takes no focus, so that R and then a digit are as quick as one key. */
export function Reasons({ onChoose, onCancel }: ReasonsProps): ReactNode {
  const outside = useClickOutside<HTMLFieldSetElement>(onCancel);
  const choices = [
    ...REASONS.map((label, index) => ({
      id: `reason-${index}`,
      label,
      keys: [`${index + 1}`],
      run: () => onChoose(label),
    })),
    { id: 'no-reason', label: 'No reason', keys: ['0', 'enter'], run: () => onChoose(null) },
    { id: 'cancel', label: 'Cancel', keys: ['escape'], run: onCancel },
  ];
  useCommands('Reason', choices);
  return (
    <fieldset ref={outside} className={styles.reasons} aria-label="Reason for rejecting">
      <div role="alert">Why reject?</div>
      {choices.map(({ id, label, keys: [key = ''], run }) => (
        <button key={id} type="button" onClick={run}>
          {label}
          <Key name={key} />
        </button>
      ))}
    </fieldset>
  );
}
