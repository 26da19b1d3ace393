/** How resumes come in, from a drop anywhere on the window or from "Add folder". */
import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { useHost } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import type { ResumeSource } from '../../platform/platform.ts';
import { showFailure } from '../../ui/toasts.tsx';
import { count } from '../../ui/wording.ts';
import { copyPile } from './copy-pile.ts';
import { DropVeil } from './drop-veil.tsx';
import { FolderBrowser } from './folder-browser.tsx';

interface Intake {
  chooseFolder(): void;
  /** For a drop that a screen looked at first, and had no use for. */
  take(piles: ResumeSource[] | Promise<ResumeSource[]>): void;
  copying: { done: number; total: number; cancel(): void } | null;
  /** The folders added since the window opened, oldest first. */
  added: string[];
}

const IntakeContext = createContext<Intake>({ chooseFolder() {}, take() {}, copying: null, added: [] });

export const useIntake = (): Intake => use(IntakeContext);

export function IntakeProvider({ children }: { children: ReactNode }): ReactNode {
  const host = useHost();
  const [browsing, setBrowsing] = useState(false);
  const [copying, setCopying] = useState<Intake['copying']>(null);
  const [added, setAdded] = useState<string[]>([]);

  async function folderOf(pile: ResumeSource): Promise<string> {
    if (pile.kind === 'in_place') return pile.path;
    const stop = new AbortController();
    const onProgress = (done: number): void =>
      setCopying({ done, total: pile.files.length, cancel: () => stop.abort() });
    const { path, failed } = await copyPile(host, pile, { signal: stop.signal, onProgress });
    if (failed.length > 0)
      showFailure(`${count(failed.length, 'file')} could not be copied: ${failed.slice(0, 5).join(', ')}`);
    return path;
  }

  const { mutate: take } = useMutation({
    async mutationFn(piles: ResumeSource[] | Promise<ResumeSource[]>) {
      for (const pile of await piles) {
        const folder = await host.client.library.addFolder.mutate({ path: await folderOf(pile) });
        setAdded((earlier) => [...earlier, folder]);
      }
    },
    onSettled: () => setCopying(null),
  });

  function watch(path: string | null): void {
    setBrowsing(false);
    if (path) take([{ kind: 'in_place', path }]);
  }

  function chooseFolder(): void {
    if (host.platform.chooseFolder) void host.platform.chooseFolder().then(watch);
    else setBrowsing(true);
  }
  useCommands('Anywhere', [{ id: 'add-folder', label: 'Add a folder of resumes', run: chooseFolder }]);

  return (
    <IntakeContext value={{ chooseFolder, take, copying, added }}>
      {children}
      <DropVeil onDrop={(transfer) => take(host.platform.readDrop(transfer))} />
      {browsing && <FolderBrowser onChoose={watch} onClose={() => setBrowsing(false)} />}
    </IntakeContext>
  );
}
