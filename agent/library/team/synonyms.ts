/** Scores depend on synonyms, so every member scores with everybody's. Each changes only their own. */
import type { Database } from '../../../common/sqlite.ts';
import { Synonyms } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';

export interface TeamSynonyms {
  /** In the same order for every member. */
  all(): Synonyms;
  save(member: string | null, groups: Synonyms): void;
  /** Tells the team of the user's own, if they have changed since this computer last did. */
  share(): Promise<void>;
  clear(): void;
}

export function createTeamSynonyms({ history, settings }: Context, database: Database): TeamSynonyms {
  database.exec(`
    CREATE TABLE IF NOT EXISTS team_synonyms (member TEXT PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS team_synonyms_sent (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);`);
  const selectGroups = database
    .prepare<[], string>('SELECT value FROM team_synonyms, json_each(team_synonyms.json)')
    .pluck();
  const selectSent = database.prepare<[], string>('SELECT json FROM team_synonyms_sent').pluck();
  const forgetSent = database.prepare(
    'DELETE FROM team_synonyms_sent WHERE json = (SELECT json FROM team_synonyms WHERE member = ?)',
  );
  return {
    all() {
      const groups = new Set([
        ...selectGroups.all(),
        ...settings.read().synonyms.map((group) => JSON.stringify(group)),
      ]);
      return Synonyms.parse([...groups].sort().map((group) => JSON.parse(group)));
    },
    save(member, groups) {
      // Removing a member empties theirs, so one who is added again has to send them again.
      if (groups.length === 0) forgetSent.run(member ?? '');
      database.prepare('REPLACE INTO team_synonyms VALUES (?, ?)').run(member ?? '', JSON.stringify(groups));
    },
    async share() {
      const groups = settings.read().synonyms;
      if (JSON.stringify(groups) === (selectSent.get() ?? '[]')) return;
      await history.call('share_synonyms', { groups });
      database.prepare('REPLACE INTO team_synonyms_sent VALUES (1, ?)').run(JSON.stringify(groups));
    },
    clear: () => void database.exec('DELETE FROM team_synonyms; DELETE FROM team_synonyms_sent'),
  };
}
