-- Resumes are compared by what they say, and a wrong join can be parted.

-- The person whom this one turned out to be. The id stays, so that whatever holds it still finds them.
ALTER TABLE people ADD COLUMN joined_to INTEGER REFERENCES people ON DELETE SET NULL;
-- 1 where only the user may part the person's resumes.
ALTER TABLE people ADD COLUMN settled INTEGER NOT NULL DEFAULT 0 CHECK (settled IN (0, 1));
CREATE INDEX people_by_joined_to ON people (joined_to) WHERE joined_to IS NOT NULL;
UPDATE people SET settled = 1 WHERE id IN (SELECT person_id FROM documents GROUP BY person_id HAVING count(*) > 1);

ALTER TABLE documents ADD COLUMN fingerprint TEXT CHECK (json_type(fingerprint) = 'object');
-- The fingerprint's, by which copies are looked up.
ALTER TABLE documents ADD COLUMN wording TEXT;
-- The hash of a document that is known to be the same person's: this is an edit of it, or the user said so.
ALTER TABLE documents ADD COLUMN same_as TEXT;
CREATE INDEX documents_by_wording ON documents (wording);
CREATE INDEX documents_by_file ON documents (file);

-- An erased person's resume, under each clue by which another version of it is looked up. `traits` holds only hashes.
CREATE TABLE erased_resumes (
  clue_hash TEXT NOT NULL,
  traits TEXT NOT NULL CHECK (json_type(traits) = 'object'),
  PRIMARY KEY (clue_hash, traits)
) STRICT, WITHOUT ROWID;

-- A verdict is on a document, and goes with it to whomever it turns out to belong.
DROP TRIGGER verdicts_never_change;
CREATE TRIGGER verdicts_never_change
BEFORE UPDATE OF recording_id, document_hash, rank, score, verdict, blockers, statuses ON verdicts
WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Runs are frozen.'); END;

-- A parting belongs to no job.
INSERT INTO action_kinds VALUES ('parted');

-- PostgreSQL alone:
ALTER TABLE actions DROP CONSTRAINT actions_check2,
  ADD CONSTRAINT actions_in_jobs CHECK ((job_id IS NULL) = (kind IN ('profile_corrected', 'merged', 'parted', 'undo')));
-- End.

-- SQLite alone:
-- It cannot change a CHECK, so the table is made again.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE kept_actions AS SELECT * FROM actions;
UPDATE sqlite_sequence SET name = 'kept_actions' WHERE name = 'actions';
DROP TRIGGER actions_never_go;
DROP TABLE actions;

CREATE TABLE actions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL REFERENCES action_kinds,
  at TEXT NOT NULL,
  job_id INTEGER,
  round_id TEXT,
  detail TEXT NOT NULL CHECK (detail ->> 'kind' IS kind),
  undoes INTEGER UNIQUE REFERENCES actions ON DELETE CASCADE,
  FOREIGN KEY (job_id, round_id) REFERENCES rounds,
  CHECK ((job_id IS NULL) = (round_id IS NULL)),
  CHECK ((job_id IS NULL) = (kind IN ('profile_corrected', 'merged', 'parted', 'undo'))),
  CHECK (undoes IS NULL OR kind = 'undo'),
  CHECK (kind <> 'decision' OR detail ->> 'decision' IN ('advance', 'maybe', 'reject')),
  CHECK (detail ->> 'status' IN ('met', 'partial', 'not_stated', 'contradicted'))
) STRICT;
CREATE INDEX actions_by_round ON actions (job_id, round_id);
CREATE INDEX actions_by_kind ON actions (kind, job_id, round_id);

UPDATE sqlite_sequence SET name = 'actions' WHERE name = 'kept_actions';
INSERT INTO actions SELECT * FROM kept_actions ORDER BY id;
DROP TABLE kept_actions;

CREATE TRIGGER actions_never_change BEFORE UPDATE ON actions WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;

CREATE TRIGGER actions_never_go BEFORE DELETE ON actions WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;
-- End.
