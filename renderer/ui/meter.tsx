import type { ReactNode } from 'react';
import styles from './ui.module.css';

interface MeterProps {
  value: number;
  /** Drawn fainter, after the value. */
  partly?: number;
  outOf: number;
  width?: number;
}

/** A picture of a figure that is always also written beside it. */
export function Meter({ value, partly = 0, outOf, width }: MeterProps): ReactNode {
  const share = (part: number): string => `${(100 * Math.max(0, part)) / (outOf || 1)}%`;
  return (
    <div className={styles.meter} style={{ width, flex: width ? 'none' : undefined }} aria-hidden>
      <div style={{ width: share(value) }} />
      <div style={{ width: share(partly) }} />
    </div>
  );
}
