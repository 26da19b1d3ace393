import type { MessageOrigin, Origin } from '../../../common/origin.ts';
import { type Database, watchOtherWriters } from '../../../common/sqlite.ts';

/** What each transcript says of where it came from, by its hash. */
export interface OriginStore {
  all(): ReadonlyMap<string, Origin>;
  /** The transcripts of the messages that this content was attached to, the latest first. */
  messagesWith(hash: string): { hash: string; origin: MessageOrigin }[];
  /** Of a transcript, its own. Of any other content, that of the latest message that brought it, or of its writer who forwarded one. */
  of(hash: string): Origin | undefined;
  /** Rises with every change. */
  revision(): number;
  /** Catches up with what another process has saved. */
  refresh(): void;
  save(origins: [hash: string, origin: Origin][]): void;
  forget(hash: string): void;
}

/** `emailsOn` gives the addresses that a resume has. */
export function createOriginStore(database: Database, emailsOn: (hash: string) => string[]): OriginStore {
  const select = database.prepare<[], [string, string]>('SELECT hash, origin FROM origins').raw();
  const insert = database.prepare('REPLACE INTO origins VALUES (?, ?)');
  const remove = database.prepare('DELETE FROM origins WHERE hash = ?');
  const origins = new Map<string, Origin>();
  const attachedTo = new Map<string, Set<string>>();
  const haveOthersWritten = watchOtherWriters(database);
  let revision = 0;

  function hold(hash: string, origin: Origin): void {
    revision++;
    origins.set(hash, origin);
    for (const attachment of origin.kind === 'message' ? origin.attachments : [])
      attachedTo.set(attachment, (attachedTo.get(attachment) ?? new Set<string>()).add(hash));
  }

  function refresh(): void {
    if (!haveOthersWritten()) return;
    revision++;
    origins.clear();
    for (const [hash, origin] of select.all()) hold(hash, JSON.parse(origin));
  }

  function messagesWith(attachment: string): { hash: string; origin: MessageOrigin }[] {
    const messages = [...(attachedTo.get(attachment) ?? [])].flatMap((hash) => {
      const origin = origins.get(hash);
      return origin?.kind === 'message' ? { hash, origin } : [];
    });
    const order = ({ hash, origin }: (typeof messages)[number]): string => `${origin.day ?? ''} ${hash}`;
    return messages.sort((a, b) => (order(a) < order(b) ? 1 : -1));
  }

  function sourceOf(attachment: string): MessageOrigin | undefined {
    const messages = messagesWith(attachment).map(({ origin }) => origin);
    if (!messages.some(({ passes_on }) => passes_on)) return messages[0];
    const emails = emailsOn(attachment).map((email) => email.toLowerCase());
    const own = messages.filter(({ address }) => emails.includes(address?.toLowerCase() ?? ''));
    const likeliest = own.length > 0 ? own : messages;
    return likeliest.find(({ passes_on }) => !passes_on) ?? likeliest[0];
  }

  return {
    all() {
      refresh();
      return origins;
    },
    messagesWith,
    of: (hash) => origins.get(hash) ?? (attachedTo.has(hash) ? sourceOf(hash) : undefined),
    revision: () => revision,
    refresh,
    save: database.transaction((given: [string, Origin][]) => {
      for (const [hash, origin] of given) {
        insert.run(hash, JSON.stringify(origin));
        hold(hash, origin);
      }
    }).immediate,
    forget(hash) {
      remove.run(hash);
      if (origins.delete(hash)) revision++;
    },
  };
}
