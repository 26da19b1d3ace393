-- What a PostgreSQL database needs before the first migration.

-- How many migrations it has had, which SQLite keeps in its file's header.
CREATE TABLE schema_version (version bigint NOT NULL);
INSERT INTO schema_version VALUES (0);

-- JSON is held as text, so that it comes back as it was written, and `->>` reads a field of it as in SQLite.
-- PostgreSQL cannot decode the escape of a NUL or of half a surrogate pair, wherever in the text it stands.
CREATE FUNCTION json_field(document text, field text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT regexp_replace(document, '\\u(0000|d[89a-f]..)', '\\ufffd', 'g')::json ->> field
$$;
CREATE OPERATOR ->> (LEFTARG = text, RIGHTARG = text, FUNCTION = json_field);
