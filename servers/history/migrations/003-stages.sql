-- Where a person stands, and which rounds have begun, follows from the log alone.

ALTER TABLE rounds DROP COLUMN started_at;

INSERT INTO action_kinds VALUES ('criteria_saved'), ('job_changed');

-- The criteria on which the latest score rests. Null for a score that came with a logged application.
ALTER TABLE applications ADD COLUMN criteria_version INTEGER;

-- What the person scored at the moment of a decision or a move.
ALTER TABLE events ADD COLUMN score REAL CHECK (score BETWEEN 0 AND 100);
ALTER TABLE events ADD COLUMN verdict TEXT CHECK (verdict IN ('go', 'maybe', 'no_go'));
ALTER TABLE events ADD COLUMN criteria_version INTEGER;
-- Overrules the day that the action gives, or on which it was recorded.
ALTER TABLE events ADD COLUMN happened_on TEXT CHECK (happened_on IS date(happened_on));

-- SQLite alone:
-- No history of version 1 was ever kept in PostgreSQL.
DROP TRIGGER events_never_change;
DROP TRIGGER actions_never_change;

UPDATE applications SET criteria_version = (
  SELECT runs.criteria_version FROM runs CROSS JOIN verdicts USING (recording_id)
  WHERE runs.job_id = applications.job_id AND verdicts.person_id = applications.person_id
  ORDER BY runs.id DESC LIMIT 1
);

UPDATE events SET (score, verdict, criteria_version) = (
  SELECT verdicts.score, verdicts.verdict, runs.criteria_version FROM runs CROSS JOIN verdicts USING (recording_id)
  WHERE runs.job_id = actions.job_id AND runs.recorded_at <= actions.at AND verdicts.person_id = events.person_id
  ORDER BY runs.id DESC LIMIT 1
)
FROM actions
WHERE actions.id = events.action_id AND actions.kind IN ('decision', 'round_entered', 'logged', 'moved');

-- Version 1 took events in the order of their entry, and a day that the user gave pulled the earlier ones back to it.
-- With those days written down, ordering by day leaves everybody in the stage in which their user last saw them.
UPDATE events SET happened_on = pulled.day
FROM (
  SELECT own.action_id, own.person_id, min(later.detail ->> 'on') AS day
  FROM timeline AS later
  JOIN timeline AS own ON own.owner_id = later.owner_id AND own.job_id = later.job_id AND own.action_id < later.action_id
  WHERE later.kind = 'moved' AND NOT later.undone AND own.kind IN ('decision', 'round_entered', 'moved')
    AND later.detail ->> 'on' < coalesce(own.detail ->> 'on', date(own.at, 'localtime'))
  GROUP BY own.action_id, own.person_id
) AS pulled
WHERE pulled.action_id = events.action_id AND pulled.person_id = events.person_id;

-- Answers and corrections knew their criterion by its wording. Version 1 could give a removed criterion's id to a new
-- one, so a wording that has gone is traced only through the ad's sentence, which a rewording keeps.
WITH worded AS (
  SELECT job_id, version, value ->> 'id' AS id, value ->> 'text' AS text, value ->> 'source' AS source
  FROM criteria_versions, json_each(criteria)
  WHERE author <> 'command_line'
), identities AS (
  SELECT given.job_id, given.text, min(latest.id) AS id
  FROM worded AS given
  JOIN worded AS latest ON latest.job_id = given.job_id
    AND latest.version = (SELECT max(version) FROM worded WHERE job_id = given.job_id)
  WHERE latest.text = given.text OR (
    latest.id = given.id AND latest.source = given.source
    AND given.text NOT IN (SELECT text FROM worded WHERE job_id = latest.job_id AND version = latest.version)
  )
  GROUP BY given.job_id, given.text
)
UPDATE actions SET detail = json_set(detail, '$.criterion_id', identities.id)
FROM identities
WHERE kind IN ('status_corrected', 'said_on_call', 'second_opinion')
  AND identities.job_id = actions.job_id AND identities.text = detail ->> 'criterion';

CREATE TRIGGER actions_never_change BEFORE UPDATE ON actions WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;

CREATE TRIGGER events_never_change BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END;
-- End.
