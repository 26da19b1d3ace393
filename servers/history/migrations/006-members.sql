-- A team's members, and who did what.

-- One who was removed keeps their row, without a token, so that no restore lets them in again.
CREATE TABLE members (
  name TEXT PRIMARY KEY CHECK (name <> ''),
  token_hash TEXT UNIQUE,
  added_at TEXT NOT NULL
) STRICT;

-- The member's name. Null for a user who works alone.
ALTER TABLE actions ADD COLUMN member TEXT;

DROP VIEW timeline;
CREATE VIEW timeline AS
SELECT events.action_id, events.person_id, people.owner_id, kind, at, job_id, round_id, detail, member,
  EXISTS (SELECT 1 FROM actions AS undo WHERE undo.undoes = actions.id) AS undone
FROM actions
JOIN events ON events.action_id = actions.id
JOIN people ON people.id = events.person_id;

DROP VIEW standing_actions;
CREATE VIEW standing_actions AS
SELECT * FROM actions WHERE NOT EXISTS (SELECT 1 FROM actions AS undo WHERE undo.undoes = actions.id);

DROP INDEX postings_by_title;
CREATE INDEX postings_by_title ON postings (lower(title));

-- PostgreSQL alone:
-- Its ordinary indexes refuse a value of more than 2,704 bytes, and these can be longer.
DROP INDEX documents_by_file, postings_by_address;
CREATE INDEX documents_by_file ON documents USING hash (file);
CREATE INDEX postings_by_address ON postings USING hash (address);
ALTER TABLE feeds DROP CONSTRAINT feeds_source_key;
CREATE UNIQUE INDEX feeds_by_source ON feeds (md5(source));
ALTER TABLE erased_resumes DROP CONSTRAINT erased_resumes_pkey;
CREATE UNIQUE INDEX erased_resumes_by_clue ON erased_resumes (clue_hash, md5(traits));
-- End.
