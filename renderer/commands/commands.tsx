/** A command is declared once, by the screen that can run it. Keys, Ctrl+K, the help and the menu all read this. */
import { useWindowEvent } from '@mantine/hooks';
import { createContext, type ReactNode, type RefObject, use, useLayoutEffect, useRef, useState } from 'react';
import { isTaken, keyOf, leaveControl, leaveField } from './keys.ts';

export interface Command {
  id: string;
  label: string;
  /** As `keyOf` names them. */
  keys?: string[];
  /** It may be held down. A decision may not, or one long press would decide a dozen people. */
  repeats?: boolean;
  disabled?: boolean;
  run(): void;
}

export interface CommandGroup {
  group: string;
  commands: Command[];
}

const Mounted = createContext(new Set<RefObject<CommandGroup>>());

/** The latest to appear comes first, so that a screen's key wins over the frame's. */
const groupsOf = (mounted: Set<RefObject<CommandGroup>>): CommandGroup[] =>
  [...mounted].map(({ current }) => current).reverse();

export const runnable = (groups: CommandGroup[]): Command[] =>
  groups.flatMap(({ commands }) => commands).filter(({ disabled }) => !disabled);

export function CommandProvider({ children }: { children: ReactNode }): ReactNode {
  const [mounted] = useState(() => new Set<RefObject<CommandGroup>>());
  useWindowEvent('keydown', (event) => {
    const key = keyOf(event);
    if (key === 'escape') leaveField(event.target);
    if (event.defaultPrevented || isTaken(key, event.target)) return;
    const command = runnable(groupsOf(mounted)).find(({ keys }) => keys?.includes(key));
    if (!command) return;
    event.preventDefault();
    leaveControl(event.target);
    if (!event.repeat || command.repeats) command.run();
  });
  return <Mounted value={mounted}>{children}</Mounted>;
}

/** Offers commands for as long as the calling component is on screen. */
export function useCommands(group: string, commands: Command[]): void {
  const mounted = use(Mounted);
  const latest = useRef({ group, commands });
  useLayoutEffect(() => {
    latest.current = { group, commands };
  });
  useLayoutEffect(() => {
    mounted.add(latest);
    return () => void mounted.delete(latest);
  }, [mounted]);
}

/** Returns a function that lists the commands on offer at the moment when it is called. */
export function useCommandGroups(): () => CommandGroup[] {
  const mounted = use(Mounted);
  return () => groupsOf(mounted);
}
