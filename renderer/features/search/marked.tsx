import { Fragment, type ReactNode } from 'react';
import styles from './search.module.css';
import type { Hit } from './search-data.ts';

export function Marked({ text, marks }: Hit['snippets'][number]): ReactNode {
  return (
    <>
      {marks.map(({ start, end }, at) => (
        <Fragment key={start}>
          {text.slice(marks[at - 1]?.end, start)}
          <mark className={styles.mark}>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.end)}
    </>
  );
}
