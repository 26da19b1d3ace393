import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Fact } from '../../backend/shapes.ts';
import styles from './facts.module.css';

const TOLD = 'Entered by you, not read from the resume';

/** A fact in a column. */
export function FactValue({ fact }: { fact: Fact | undefined }): ReactNode {
  if (!fact) {
    return (
      <span className="quiet" title="The resume does not say">
        –
      </span>
    );
  }
  return (
    <span className={styles.value} title={fact.isTold ? `${fact.text}\n${TOLD}` : fact.text}>
      {fact.isTold && <IconPencil size={12} role="img" aria-label={TOLD} />}
      {fact.text}
    </span>
  );
}
