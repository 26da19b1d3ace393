import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useCommands } from '../../commands/commands.tsx';
import styles from './document.module.css';
import { paint, type Quote, rangesOf, scrollToRange } from './highlights.ts';

/** A few lines stay in view, so that the eye keeps its place. */
const SCREENFUL = 0.85;

interface DocumentProps {
  label: string;
  /** Its text, or the sheets of a drawn PDF. */
  content: string | HTMLElement[];
  quotes: Quote[];
  /** The criterion whose quote stands out, and is scrolled to. */
  chosen: string | null;
  /** Hears of the chosen quote when it cannot be found, as on a scanned page. */
  onMissing?(criterionId: string): void;
}

/** A resume or an ad, with quotes highlighted where they stand. */
export function Document({ label, content, quotes, chosen, onMissing }: DocumentProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const [ranges, setRanges] = useState<Map<string, Range> | null>(null);

  // The sheets are drawn ahead of time outside React, so this element's children are not React's.
  useLayoutEffect(() => {
    const sheetOf = (text: string): HTMLElement =>
      Object.assign(document.createElement('div'), { className: styles.text, textContent: text });
    scroller.current?.replaceChildren(...(typeof content === 'string' ? [sheetOf(content)] : content));
    scroller.current?.scrollTo(0, 0);
  }, [content]);

  useEffect(() => {
    if (!scroller.current || content.length === 0) return;
    const found = rangesOf(scroller.current, quotes);
    setRanges(found);
    return paint('quote', [...found.values()]);
  }, [content, quotes]);

  const reportMissing = useEffectEvent((id: string) => {
    if (quotes.some(({ criterionId }) => criterionId === id)) onMissing?.(id);
  });
  useEffect(() => {
    if (!scroller.current || !ranges || !chosen) return;
    const range = ranges.get(chosen);
    if (!range) return reportMissing(chosen);
    scrollToRange(scroller.current, range);
    return paint('chosen-quote', [range]);
  }, [ranges, chosen]);

  const turn = (by: number): void =>
    scroller.current?.scrollBy({ top: by * SCREENFUL * scroller.current.clientHeight });
  useCommands(label, [
    { id: 'page-down', label: 'Scroll down', keys: ['space', 'pagedown'], repeats: true, run: () => turn(1) },
    { id: 'page-up', label: 'Scroll up', keys: ['pageup'], repeats: true, run: () => turn(-1) },
  ]);

  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus, or keys cannot scroll it
  return <section ref={scroller} className={styles.pages} aria-label={label} tabIndex={0} />;
}
