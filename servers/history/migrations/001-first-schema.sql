-- People

CREATE TABLE people (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Their own id, or that of the person they were merged into. Other rows keep the original id, so a merge can be undone.
  owner_id INTEGER NOT NULL REFERENCES people
) STRICT;
CREATE INDEX people_by_owner ON people (owner_id);

CREATE TABLE documents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE CHECK (hash <> ''),
  person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  file TEXT NOT NULL,
  dated TEXT NOT NULL CHECK (dated IS date(dated)),
  added_at TEXT NOT NULL,
  name TEXT,
  latest_title TEXT,
  latest_month TEXT,
  emails TEXT NOT NULL CHECK (json_type(emails) = 'array'),
  phones TEXT NOT NULL CHECK (json_type(phones) = 'array')
) STRICT;
CREATE INDEX documents_by_person ON documents (person_id);

-- Each document's e-mail addresses and phone numbers, normalised.
CREATE TABLE contacts (
  document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  contact TEXT NOT NULL CHECK (contact <> ''),
  PRIMARY KEY (document_id, contact)
) STRICT, WITHOUT ROWID;
CREATE INDEX contacts_by_contact ON contacts (contact);

CREATE TABLE supplied_texts (
  hash TEXT PRIMARY KEY,
  text TEXT NOT NULL CHECK (text <> '')
) STRICT;

CREATE TABLE kept_apart (
  first_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  second_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  PRIMARY KEY (first_id, second_id),
  CHECK (first_id < second_id)
) STRICT, WITHOUT ROWID;

-- Jobs

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  text_hash TEXT NOT NULL UNIQUE,
  text TEXT NOT NULL CHECK (text <> ''),
  title TEXT NOT NULL CHECK (title <> ''),
  company TEXT,
  folders TEXT NOT NULL CHECK (json_type(folders) = 'array'),
  created_at TEXT NOT NULL,
  -- A job of the sample pipeline. 'removing' only inside the transaction that removes it.
  sample TEXT NOT NULL CHECK (sample IN ('no', 'yes', 'removing'))
) STRICT;

CREATE TABLE company_tiers (
  company TEXT NOT NULL CHECK (company <> ''),
  tier INTEGER NOT NULL CHECK (tier IN (1, 2, 3))
) STRICT;

CREATE TABLE rounds (
  job_id INTEGER NOT NULL REFERENCES jobs,
  -- A stage is a round's id or an outcome, so the two must never be confused.
  id TEXT NOT NULL CHECK (id NOT IN ('', 'offer', 'hired', 'rejected', 'withdrawn', 'ghosted')),
  position INTEGER NOT NULL CHECK (position >= 0),
  name TEXT NOT NULL CHECK (name <> ''),
  started_at TEXT CHECK (position > 0 OR started_at IS NOT NULL),
  PRIMARY KEY (job_id, id),
  UNIQUE (job_id, position)
) STRICT;

CREATE TABLE criteria_versions (
  job_id INTEGER NOT NULL REFERENCES jobs,
  version INTEGER NOT NULL CHECK (version >= 1),
  author TEXT NOT NULL CHECK (author IN ('ad', 'user', 'command_line')),
  saved_at TEXT NOT NULL,
  criteria TEXT NOT NULL CHECK (json_array_length(criteria) >= 1),
  PRIMARY KEY (job_id, version)
) STRICT;

-- What the machine found

-- A ranking, from its first chunk on. It shows only once it has a row in `runs`.
CREATE TABLE recordings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  job_id INTEGER NOT NULL REFERENCES jobs,
  opened_at TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  recording_id INTEGER NOT NULL UNIQUE REFERENCES recordings,
  job_id INTEGER NOT NULL,
  criteria_version INTEGER NOT NULL,
  round_id TEXT NOT NULL,
  recorded_at TEXT NOT NULL,
  as_of TEXT NOT NULL CHECK (as_of IS date(as_of)),
  embeddings INTEGER NOT NULL CHECK (embeddings IN (0, 1)),
  digest TEXT NOT NULL,
  report TEXT,
  go INTEGER NOT NULL CHECK (go >= 0),
  maybe INTEGER NOT NULL CHECK (maybe >= 0),
  no_go INTEGER NOT NULL CHECK (no_go >= 0),
  FOREIGN KEY (job_id, criteria_version) REFERENCES criteria_versions,
  FOREIGN KEY (job_id, round_id) REFERENCES rounds
) STRICT;
CREATE INDEX runs_by_job ON runs (job_id);

-- No index by person: each run would rewrite all of it, and one person's verdicts are one look-up a run without it.
-- Nor a foreign key, here or in `applications`, since unindexed it would scan the table for each person erased.
CREATE TABLE verdicts (
  recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
  person_id INTEGER NOT NULL,
  document_hash TEXT NOT NULL,
  rank INTEGER NOT NULL CHECK (rank >= 1),
  score REAL NOT NULL CHECK (score BETWEEN 0 AND 100),
  verdict TEXT NOT NULL CHECK (verdict IN ('go', 'maybe', 'no_go')),
  blockers TEXT NOT NULL CHECK (json_type(blockers) = 'array'),
  statuses TEXT NOT NULL CHECK (statuses NOT GLOB '*[^mpnc]*'),
  PRIMARY KEY (recording_id, person_id)
) STRICT, WITHOUT ROWID;

-- When a person was first ranked for a job, and their latest score there. Every later stage, and its time, is in the events.
CREATE TABLE applications (
  job_id INTEGER NOT NULL REFERENCES jobs,
  person_id INTEGER NOT NULL,
  first_ranked_at TEXT NOT NULL,
  score REAL NOT NULL CHECK (score BETWEEN 0 AND 100),
  verdict TEXT NOT NULL CHECK (verdict IN ('go', 'maybe', 'no_go')),
  PRIMARY KEY (job_id, person_id)
) STRICT, WITHOUT ROWID;

-- What people did

-- A table and not a CHECK, so that a new kind is one more row.
CREATE TABLE action_kinds (kind TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO action_kinds VALUES
  ('decision'), ('note'), ('status_corrected'), ('said_on_call'), ('added_to_job'), ('round_entered'),
  ('second_opinion'), ('logged'), ('moved'), ('followed_up'), ('profile_corrected'), ('merged'), ('undo');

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
  CHECK ((job_id IS NULL) = (kind IN ('profile_corrected', 'merged', 'undo'))),
  CHECK (undoes IS NULL OR kind = 'undo'),
  CHECK (kind <> 'decision' OR detail ->> 'decision' IN ('advance', 'maybe', 'reject')),
  CHECK (detail ->> 'status' IN ('met', 'partial', 'not_stated', 'contradicted'))
) STRICT;
CREATE INDEX actions_by_round ON actions (job_id, round_id);
CREATE INDEX actions_by_kind ON actions (kind, job_id, round_id);

-- An action, as it befell one person.
CREATE TABLE events (
  action_id INTEGER NOT NULL REFERENCES actions,
  person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  PRIMARY KEY (action_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX events_by_person ON events (person_id);

CREATE VIEW timeline AS
SELECT events.action_id, events.person_id, people.owner_id, kind, at, job_id, round_id, detail,
  EXISTS (SELECT 1 FROM actions AS undo WHERE undo.undoes = actions.id) AS undone
FROM actions
JOIN events ON events.action_id = actions.id
JOIN people ON people.id = events.person_id;

CREATE VIEW standing_actions AS
SELECT * FROM actions WHERE NOT EXISTS (SELECT 1 FROM actions AS undo WHERE undo.undoes = actions.id);

-- Letters that wait for a person's approval. One that is declined is deleted; one that is delivered becomes an action.
CREATE TABLE approvals (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  job_id INTEGER NOT NULL REFERENCES jobs,
  person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  letter TEXT NOT NULL CHECK (json_type(letter) = 'object'),
  sender TEXT,
  delivery TEXT NOT NULL CHECK (delivery IN ('file', 'smtp', 'by_hand')),
  asked_at TEXT NOT NULL,
  -- The key of the one caller who may deliver it.
  granted_to TEXT,
  problem TEXT
) STRICT;

-- A job seeker's inbox

-- The person who is the user, and what they stated beside their resume.
CREATE TABLE seeker (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  stated TEXT NOT NULL CHECK (json_type(stated) = 'object')
) STRICT;

CREATE TABLE feeds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source TEXT NOT NULL UNIQUE CHECK (json_type(source) = 'object'),
  refreshed_at TEXT,
  problem TEXT,
  -- A paid run that was started and not yet collected.
  run TEXT
) STRICT;

CREATE TABLE postings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  text_hash TEXT NOT NULL,
  title TEXT NOT NULL CHECK (title <> ''),
  company TEXT,
  location TEXT,
  address TEXT,
  added_at TEXT NOT NULL,
  dismissed INTEGER NOT NULL CHECK (dismissed IN (0, 1)),
  -- The job that it became when it was tracked.
  job_id INTEGER REFERENCES jobs,
  text TEXT NOT NULL CHECK (text <> '')
) STRICT;
-- The three ways in which a repeat is found.
CREATE INDEX postings_by_text ON postings (text_hash);
CREATE INDEX postings_by_address ON postings (address);
CREATE INDEX postings_by_title ON postings (title COLLATE NOCASE);

-- A posting as one feed lists it, or once did.
CREATE TABLE listings (
  feed_id INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
  key TEXT NOT NULL,
  posting_id INTEGER NOT NULL REFERENCES postings ON DELETE CASCADE,
  vanished_at TEXT,
  PRIMARY KEY (feed_id, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX listings_by_posting ON listings (posting_id);

-- Erasure

-- Unfinished erasures. `removing` is 1 only inside the transaction that removes the person.
CREATE TABLE erasures (
  person_id INTEGER PRIMARY KEY,
  begun_at TEXT NOT NULL,
  removing INTEGER NOT NULL CHECK (removing IN (0, 1))
) STRICT;

CREATE TABLE erased_documents (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE erased_identities (
  contact_hash TEXT NOT NULL,
  name_hashes TEXT NOT NULL,
  PRIMARY KEY (contact_hash, name_hashes)
) STRICT, WITHOUT ROWID;

CREATE TABLE revisions (
  people INTEGER NOT NULL CHECK (people >= 0),
  jobs INTEGER NOT NULL CHECK (jobs >= 0)
) STRICT;
INSERT INTO revisions VALUES (0, 0);

-- The past is not rewritten, except to erase a person or the sample pipeline.

CREATE VIEW erasing AS SELECT 1 FROM erasures WHERE removing UNION ALL SELECT 1 FROM jobs WHERE sample = 'removing';

CREATE TRIGGER actions_never_change BEFORE UPDATE ON actions WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;

CREATE TRIGGER actions_never_go BEFORE DELETE ON actions WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;

CREATE TRIGGER events_never_change BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;

CREATE TRIGGER events_never_go BEFORE DELETE ON events WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;

CREATE TRIGGER criteria_never_change BEFORE UPDATE ON criteria_versions WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Saved criteria are frozen.'); END;

CREATE TRIGGER runs_never_change BEFORE UPDATE ON runs WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Runs are frozen.'); END;

CREATE TRIGGER runs_never_go BEFORE DELETE ON runs WHEN (SELECT sample FROM jobs WHERE id = OLD.job_id) <> 'removing'
BEGIN SELECT RAISE(ABORT, 'Runs are frozen.'); END;

CREATE TRIGGER verdicts_never_change BEFORE UPDATE ON verdicts WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Runs are frozen.'); END;

CREATE TRIGGER verdicts_never_go BEFORE DELETE ON verdicts
WHEN EXISTS (SELECT 1 FROM runs WHERE recording_id = OLD.recording_id) AND NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Runs are frozen.'); END;

CREATE TRIGGER letters_never_change BEFORE UPDATE OF job_id, person_id, letter, sender, delivery ON approvals
WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'A letter that waits for approval is frozen.'); END;
