import { Popover, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import styles from './search.module.css';
import type { Results } from './search-data.ts';

/** Shown without a click, for each term, while the terms are few enough to fit on a line. */
const GLIMPSE = { terms: 3, synonyms: 2 };

/** What else each term of the query finds. */
export function Synonyms({ synonyms }: Pick<Results, 'synonyms'>): ReactNode {
  if (synonyms.length === 0) return null;
  const shown = synonyms.length > GLIMPSE.terms ? 0 : GLIMPSE.synonyms;
  return (
    <div className={styles.synonyms}>
      <span className="quiet">Also finding</span>
      {synonyms.map(({ term, also }) => (
        <Popover key={term} position="bottom-start" width={360}>
          <Popover.Target>
            <UnstyledButton>
              <b>{term}</b> {also.slice(0, shown).join(', ')}
              {also.length > shown && ` +${also.length - shown}`}
            </UnstyledButton>
          </Popover.Target>
          <Popover.Dropdown fz="sm">
            <b>{term}</b> also finds {also.join(', ')}.
          </Popover.Dropdown>
        </Popover>
      ))}
    </div>
  );
}
