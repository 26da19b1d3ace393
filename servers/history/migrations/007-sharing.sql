-- What the members of a team share.

-- The feed. A cursor holds a stamp too, which tells it from one that was given before a restore.
CREATE TABLE changes (
  position INTEGER PRIMARY KEY CHECK (position >= 1),
  stamp TEXT NOT NULL,
  detail TEXT NOT NULL CHECK (json_type(detail) = 'object')
) STRICT;

CREATE TABLE shared_texts (
  hash TEXT PRIMARY KEY,
  content TEXT NOT NULL
) STRICT;

CREATE TABLE shared_files (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- The change that shared it.
  position INTEGER NOT NULL REFERENCES changes,
  folder TEXT NOT NULL,
  path TEXT NOT NULL,
  modified TEXT NOT NULL,
  hash TEXT NOT NULL REFERENCES shared_texts ON DELETE CASCADE,
  sample INTEGER NOT NULL CHECK (sample IN (0, 1))
) STRICT;
CREATE INDEX shared_files_by_position ON shared_files (position);
CREATE INDEX shared_files_by_hash ON shared_files (hash);

ALTER TABLE jobs ADD COLUMN closed INTEGER NOT NULL DEFAULT 0 CHECK (closed IN (0, 1));
ALTER TABLE criteria_versions ADD COLUMN member TEXT;
