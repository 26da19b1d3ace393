import type { Guarded, Guards } from '../../agent/assistant/guards/guards.ts';

const untouched = (text: string): Guarded => ({ text, events: [] });

/** To measure what the guards add. The product has no way to turn them off. */
export const NO_GUARDS: Guards = {
  refusal: () => null,
  message: untouched,
  document: untouched,
  toolResult: untouched,
  answer: untouched,
  isAboutCharacteristic: () => false,
};
