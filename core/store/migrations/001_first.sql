-- Times are milliseconds since 1970, in UTC.

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  domain TEXT NOT NULL,
  subject TEXT NOT NULL,        -- What was asked: the engines and seeds, or the conditions.
  state TEXT NOT NULL,          -- running, paused, stopped, done
  started_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL
);

CREATE TABLE job_counters (
  job BIGINT NOT NULL REFERENCES jobs (id),
  name TEXT NOT NULL,
  value BIGINT NOT NULL,
  PRIMARY KEY (job, name)
);

CREATE TABLE site_leases (
  site TEXT PRIMARY KEY,
  epoch BIGINT NOT NULL,        -- Grows with each lease, so that an earlier holder cannot commit.
  expires_at BIGINT NOT NULL,   -- 0 while nobody holds it.
  next_allowed_at BIGINT NOT NULL
);

CREATE TABLE engine_queries (
  job BIGINT NOT NULL REFERENCES jobs (id),
  engine TEXT NOT NULL,
  words TEXT NOT NULL,
  page INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  new_sites INTEGER NOT NULL,
  PRIMARY KEY (job, engine, words, page)
);

CREATE TABLE frontier (
  id INTEGER PRIMARY KEY,
  job BIGINT NOT NULL REFERENCES jobs (id),
  site TEXT NOT NULL,
  url TEXT NOT NULL,
  depth INTEGER NOT NULL,
  priority DOUBLE PRECISION NOT NULL,
  state TEXT NOT NULL,          -- waiting, read, found (it holds an interface), failed
  UNIQUE (job, url)
);
CREATE INDEX frontier_by_site ON frontier (job, site, state, priority DESC, id);

CREATE TABLE sources (
  id INTEGER PRIMARY KEY,
  domain TEXT NOT NULL,
  site TEXT NOT NULL,
  signature TEXT NOT NULL,      -- The same for one form on any page of the site.
  url TEXT NOT NULL,
  score DOUBLE PRECISION NOT NULL,
  document TEXT NOT NULL,       -- The learned source, in YAML.
  mapped_with TEXT,             -- The digest of the pack behind its mappings; NULL while it has none.
  found_by BIGINT NOT NULL REFERENCES jobs (id),
  found_at BIGINT NOT NULL,
  UNIQUE (domain, site, signature)
);

CREATE TABLE mappings (
  source BIGINT NOT NULL REFERENCES sources (id) ON DELETE CASCADE,
  attribute INTEGER NOT NULL,   -- Its place among the document's attributes, from 0.
  field TEXT NOT NULL,
  confidence DOUBLE PRECISION NOT NULL,
  PRIMARY KEY (source, attribute)
);

CREATE TABLE outcomes (
  job BIGINT NOT NULL REFERENCES jobs (id),
  source BIGINT NOT NULL REFERENCES sources (id) ON DELETE CASCADE,
  outcome TEXT NOT NULL,
  detail TEXT NOT NULL,
  claimed BIGINT,
  PRIMARY KEY (source, job)
);

CREATE TABLE records (
  id INTEGER PRIMARY KEY,
  domain TEXT NOT NULL,
  identity TEXT NOT NULL,       -- Observations that share it are one record.
  UNIQUE (domain, identity)
);

CREATE TABLE observations (
  id INTEGER PRIMARY KEY,
  record BIGINT NOT NULL REFERENCES records (id),
  source BIGINT NOT NULL REFERENCES sources (id) ON DELETE CASCADE,
  job BIGINT NOT NULL REFERENCES jobs (id),
  seen_at BIGINT NOT NULL
);
CREATE INDEX observations_by_job ON observations (job);
CREATE INDEX observations_by_record ON observations (record);

CREATE TABLE observed_values (
  observation BIGINT NOT NULL REFERENCES observations (id) ON DELETE CASCADE,
  field TEXT NOT NULL,
  raw TEXT NOT NULL,            -- As the page had it; empty for a value that follows from the query.
  text_value TEXT,
  number_value DOUBLE PRECISION,
  PRIMARY KEY (observation, field)
);
CREATE INDEX observed_values_by_field ON observed_values (field, text_value, number_value);
