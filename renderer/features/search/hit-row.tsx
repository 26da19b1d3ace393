import { Button, Checkbox, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Facet } from '../../backend/shapes.ts';
import { Tag } from '../../ui/tones.tsx';
import { count, day, fileName } from '../../ui/wording.ts';
import { FactValue } from '../facts/fact-value.tsx';
import { Marked } from './marked.tsx';
import styles from './search.module.css';
import type { Hit } from './search-data.ts';

interface HitRowProps {
  hit: Hit;
  facts: Facet[];
  isSelected: boolean;
  onToggle(): void;
  onRead(): void;
  onLike(): void;
}

/** By then the person has likely changed jobs. */
const STALE_MONTHS = 24;

export function HitRow({ hit, facts, isSelected, onToggle, onRead, onLike }: HitRowProps): ReactNode {
  const name = hit.name ?? fileName(hit.file);
  const career = [hit.latestTitle, hit.years !== null && count(hit.years, 'year')].filter(Boolean);
  return (
    <>
      <Checkbox className={styles.tick} aria-label={`Select ${name}`} checked={isSelected} onChange={onToggle} />
      <UnstyledButton className={styles.person} tabIndex={-1} onClick={onRead}>
        <div className="one-line">
          <b>{name}</b> <span>{career.join(' · ')}</span>
        </div>
        {hit.snippets.map((snippet, at) => (
          <div key={at} className={hit.snippets.length === 1 ? `${styles.passage} quiet` : 'one-line quiet'}>
            <Marked {...snippet} />
          </div>
        ))}
      </UnstyledButton>
      {facts
        .filter(({ key }) => key !== 'age')
        .map(({ key, heading }) => (
          <div key={key} className={styles.fact}>
            <span className="quiet">{heading}</span>
            <FactValue fact={hit.glance[key]} />
          </div>
        ))}
      <div className={styles.side}>
        <span title={`Saved on ${day(hit.dated)}`}>
          <Tag tone={hit.ageMonths >= STALE_MONTHS ? 'warn' : 'plain'}>Resume: {hit.age}</Tag>
        </span>
        <Button size="compact-xs" onClick={onLike}>
          More like this
        </Button>
      </div>
    </>
  );
}
