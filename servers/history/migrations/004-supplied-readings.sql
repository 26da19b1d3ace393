-- What the file gave beside an unlocked text, or one that was declared a resume. Null for a pasted text.
ALTER TABLE supplied_texts ADD COLUMN reading TEXT CHECK (json_type(reading) = 'object');
