import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import styles from './document.module.css';
import { paint, type Quote, rangesOf, scrollToRange } from './highlights.ts';

interface DocumentProps {
  label: string;
  /** Its text, or the sheets of a drawn PDF. */
  content: string | HTMLElement[];
  quotes: Quote[];
  /** The criterion whose quote stands out, and is scrolled to. */
  chosen: string | null;
}

/** A resume or an ad, with quotes highlighted where they stand. */
export function Document({ label, content, quotes, chosen }: DocumentProps): ReactNode {
  const desk = useRef<HTMLElement>(null);
  const [ranges, setRanges] = useState(new Map<string, Range>());

  // The sheets are drawn ahead of time outside React, so this element's children are not React's.
  useLayoutEffect(() => {
    const sheetOf = (text: string): HTMLElement =>
      Object.assign(document.createElement('div'), { className: styles.text, textContent: text });
    desk.current?.replaceChildren(...(typeof content === 'string' ? [sheetOf(content)] : content));
    desk.current?.scrollTo(0, 0);
  }, [content]);

  useEffect(() => {
    if (!desk.current || content.length === 0) return;
    const found = rangesOf(desk.current, quotes);
    setRanges(found);
    return paint('quote', [...found.values()]);
  }, [content, quotes]);

  useEffect(() => {
    const range = ranges.get(chosen ?? '');
    if (!desk.current || !range) return;
    scrollToRange(desk.current, range);
    return paint('chosen-quote', [range]);
  }, [ranges, chosen]);

  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
  return <section ref={desk} className={styles.desk} aria-label={label} tabIndex={0} />;
}
