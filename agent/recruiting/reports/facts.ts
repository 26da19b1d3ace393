import { oneLine } from '../../../common/text.ts';
import { FACTS, FactKey } from '../../library/glance/fact-keys.ts';
import type { Fact, Glance } from '../../library/glance/glance.ts';

export function describeFact({ text, isTold }: Fact): string {
  return oneLine(isTold ? `${text} (told to us)` : text);
}

/** "Notice: 30 days", for each known fact that one would ask of a candidate. */
export function factLines(facts: Glance): string[] {
  return FactKey.options.flatMap((key) => {
    const [{ heading, question }, fact] = [FACTS[key], facts[key]];
    return fact && question ? `${heading}: ${describeFact(fact)}` : [];
  });
}
