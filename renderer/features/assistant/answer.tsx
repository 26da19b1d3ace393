import { Fragment, type ReactNode } from 'react';
import { NameLink } from '../../ui/name-link.tsx';
import styles from './assistant.module.css';
import type { Segment } from './shapes.ts';

/** "- ", "2. " */
const LIST_MARK = /^(?:-|\d{1,2}\.) /;
/** "Must have:" */
const HEADING = /^[^.]{1,30}:$/;

export function Words({ segments }: { segments: Segment[] }): ReactNode {
  return segments.map(({ text, candidateId }, at) => (
    <Fragment key={at}>{candidateId ? <NameLink to={`~/people/${candidateId}`}>{text}</NameLink> : text}</Fragment>
  ));
}

function linesOf(segments: Segment[]): Segment[][] {
  const lines: Segment[][] = [[]];
  for (const segment of segments) {
    for (const [at, text] of segment.text.split('\n').entries()) {
      if (at > 0) lines.push([]);
      if (text !== '') lines.at(-1)?.push({ ...segment, text });
    }
  }
  return lines;
}

function Line({ segments }: { segments: Segment[] }): ReactNode {
  const [{ text } = { text: '' }, ...rest] = segments;
  const mark = LIST_MARK.exec(text)?.[0];
  if (!mark) {
    return (
      <p className={rest.length === 0 && HEADING.test(text) ? styles.heading : undefined}>
        <Words segments={segments} />
      </p>
    );
  }
  return (
    <p className={styles.item}>
      <span className="quiet">{mark.replace('-', '•')}</span>
      <span>
        <Words segments={[{ text: text.slice(mark.length) }, ...rest]} />
      </span>
    </p>
  );
}

/** An answer is plain text. Its lists and headings are laid out, and nothing in it is read as markup. */
export function Answer({ segments }: { segments: Segment[] }): ReactNode {
  if (segments.length === 0) return null;
  return (
    <div className={styles.answer}>
      {linesOf(segments).map((line, at) => (
        <Line key={at} segments={line} />
      ))}
    </div>
  );
}
