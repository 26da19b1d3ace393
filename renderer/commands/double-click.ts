/** A control with this attribute is for somebody else after each click, although it stays where it is. */
const MOVES_ON = '[data-moves-on]';
const CONTROL = 'button, a, label, tr';

/**
 * Drops the second half of a double click when the first has put something else under the pointer. It would
 * otherwise decide a person, or approve a letter, that nobody has looked at.
 */
export function dropStrayClicks(): void {
  let first: Element | null = null;

  function screen(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROL);
    if (event.detail <= 1) {
      if (event.type === 'mousedown') first = control;
    } else if (first && (first !== control || first.matches(MOVES_ON))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('mousedown', screen, { capture: true });
  addEventListener('click', screen, { capture: true });
}
