type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A press as commands name it: `j`, `shift+e`, `?`, `mod+k`. Caps Lock changes nothing. */
export function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  // Whether `?`, `/` or a digit needs Shift depends on the keyboard's layout.
  const shift = shiftKey && /^[a-z]/i.test(key);
  const name = key === ' ' ? 'space' : key.toLowerCase();
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shift && 'shift', name].filter(Boolean).join('+');
}

const OVERLAY = '[aria-modal="true"], [role="menu"], [role="dialog"]';
const FIELD = 'textarea, input:not([type="checkbox"], [type="radio"])';
/** They edit no text, so they work while typing. */
const FROM_A_FIELD = ['mod+k', 'mod+j', 'mod+s'];
const PRESSABLE = 'button, a, summary, [type="checkbox"]';
const CHOOSER = 'select, [type="radio"]';
const CHOOSING_KEY = /arrow|^(enter|space|home|end)$/;

/** Whether the key already means something where it was pressed: a letter in a field, Enter on a button. */
export function isTaken(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  // A dialog that this very press closed has left the page already.
  if (!target.isConnected || target.closest(OVERLAY) || document.querySelector('[aria-modal="true"]')) return true;
  if (target.matches(FIELD)) return !FROM_A_FIELD.includes(key);
  if (target.matches(CHOOSER)) return CHOOSING_KEY.test(key);
  return (key === 'enter' || key === 'space') && target.matches(PRESSABLE);
}

/** A button that was clicked earlier would otherwise take the Enter that is meant for the person under the cursor. */
export function leaveControl(target: EventTarget | null): void {
  if (target instanceof HTMLElement && target.matches(`${PRESSABLE}, ${CHOOSER}`)) target.blur();
}

/** Esc leaves a field, which gives the letters back to the screen. In a dialog it closes the dialog instead. */
export function leaveField(target: EventTarget | null): void {
  if (target instanceof HTMLElement && target.matches(FIELD) && !target.closest(OVERLAY)) target.blur();
}
