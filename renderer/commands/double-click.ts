/** `data-repeats` marks a button that is meant to be clicked again and again, as an arrow is. */
const ACTS_ONCE = 'button:not([data-repeats])';
const CONTROL = 'button, a, label, tr';

/**
 * Drops the second half of a double click on a button, and wherever the first has put something else under the pointer.
 * It would otherwise act twice, or decide a person or approve a letter that nobody has looked at.
 */
export function dropStrayClicks(): void {
  let first: Element | null = null;

  function screen(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROL);
    if (event.detail <= 1) {
      if (event.type === 'mousedown') first = control;
    } else if (first && (first !== control || first.matches(ACTS_ONCE))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('mousedown', screen, { capture: true });
  addEventListener('click', screen, { capture: true });
}
