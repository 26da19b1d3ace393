-- How the scores of everybody who was ranked are spread. Null for an earlier run, which has all of its verdicts.
ALTER TABLE runs ADD COLUMN distribution TEXT CHECK (json_type(distribution) = 'array');
