-- What only PostgreSQL has.
CREATE EXTENSION citext;
CREATE TYPE mood AS ENUM ('calm', 'it''s fine');
CREATE TYPE pair AS (a integer, b text);
CREATE FUNCTION limit_of() RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT 100';
CREATE FUNCTION is_small(n integer) RETURNS boolean LANGUAGE plpgsql IMMUTABLE AS $$ BEGIN RETURN n < public.limit_of(); END $$;
CREATE DOMAIN dialled AS text CHECK (VALUE ~ '^\+4\d+$');
CREATE SEQUENCE tickets START 500;
CREATE TABLE visits (
  id bigint GENERATED ALWAYS AS IDENTITY,
  turn serial,
  day date NOT NULL,
  customer integer NOT NULL REFERENCES customers,
  mood mood NOT NULL DEFAULT 'calm',
  guests integer CHECK (is_small(guests)),
  email citext,
  mobile dialled,
  copied_to text[] NOT NULL,
  form xml,
  origin inet,
  words tsvector NOT NULL,
  both_ pair,
  stay interval,
  PRIMARY KEY (id, day)
) PARTITION BY RANGE (day);
CREATE TABLE visits_2025 PARTITION OF visits FOR VALUES FROM ('2025-01-01') TO ('2026-01-01');
CREATE TABLE visits_other PARTITION OF visits DEFAULT;
CREATE INDEX visits_by_mood ON visits (mood) WHERE guests > 0;
CREATE TABLE old_events (since date) INHERITS (events);
CREATE MATERIALIZED VIEW contacts AS SELECT email FROM buyers GROUP BY email;
CREATE UNIQUE INDEX contact ON contacts (lower(email));
CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NEW; END $$;
CREATE TRIGGER touched BEFORE UPDATE ON visits FOR EACH ROW EXECUTE FUNCTION touch();
CREATE SCHEMA elsewhere;
CREATE TABLE elsewhere.rates (id integer PRIMARY KEY);
CREATE VIEW rates AS SELECT * FROM elsewhere.rates;

INSERT INTO visits (day, customer, mood, guests, email, mobile, copied_to, form, origin, words, both_, stay) VALUES
  ('2025-03-01', 1, 'it''s fine', 2, 'zyxwen.1@planted.example.org', '+4791234567', '{zyxwen.2@planted.example.org}',
    '<to>Zyxwen</to>', '203.0.113.77', 'zyxwen', (1, 'Zyxwen'), '1 day'),
  ('2026-03-01', 2, 'calm', 0, NULL, NULL, '{}', NULL, NULL, '', NULL, NULL);
INSERT INTO old_events VALUES (9, 'archived', '2020-01-01');
SELECT nextval('tickets'), nextval('tickets');
