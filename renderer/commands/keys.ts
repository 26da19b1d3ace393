type Press = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A press as commands name it: `j`, `shift+e`, `?`, `mod+k`. Caps Lock changes nothing. */
export function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: Press): string {
  // Whether `?`, `/` or a digit needs Shift depends on the keyboard's layout.
  const shift = shiftKey && /^[a-z]/i.test(key);
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shift && 'shift', key.toLowerCase()]
    .filter(Boolean)
    .join('+');
}

const OVERLAY = '[aria-modal="true"], [role="menu"], [role="dialog"]';
const FIELD = 'textarea, select, input:not([type="checkbox"], [type="radio"])';
/** They edit no text, so they work while typing. */
const FROM_A_FIELD = ['mod+k', 'mod+j', 'mod+s'];
const PRESSABLE = 'button, a, summary';

/** Whether the key already means something where it was pressed: a letter in a field, Enter on a button. */
export function isTaken(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  // A dialog that this very press closed has left the page already.
  if (!target.isConnected || target.closest(OVERLAY) || document.querySelector('[aria-modal="true"]')) return true;
  if (target.matches(FIELD)) return !FROM_A_FIELD.includes(key);
  if (target.matches('[type="radio"]')) return key.startsWith('arrow');
  return key === 'enter' && target.matches(PRESSABLE);
}

/** Esc leaves a field, which gives the letters back to the screen. In a dialog it closes the dialog instead. */
export function leaveField(target: EventTarget | null): void {
  if (target instanceof HTMLElement && target.matches(FIELD) && !target.closest(OVERLAY)) target.blur();
}
