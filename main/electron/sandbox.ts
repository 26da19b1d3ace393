/** Ubuntu, from 24.04, denies Chromium the user namespaces that its sandbox is made of. The sandbox is never turned off. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SET_USER_ID = 0o4000;

const quoted = (path: string): string => `'${path.replaceAll("'", `'\\''`)}'`;

/** What would let Electron start here, if that rule is what stopped it. */
export function sandboxAdvice(binary: string, restriction = RESTRICTION): string | null {
  if (!existsSync(restriction) || readFileSync(restriction, 'utf8').trim() !== '1') return null;
  const helper = join(dirname(binary), 'chrome-sandbox');
  const found = statSync(helper, { throwIfNoEntry: false });
  if (!found || (found.uid === 0 && found.mode & SET_USER_ID)) return null;
  return [
    "This system's AppArmor rules stop the desktop window's sandbox. Install Plainsift's .deb, or run this once:",
    `  sudo chown root ${quoted(helper)} && sudo chmod 4755 ${quoted(helper)}`,
  ].join('\n');
}
