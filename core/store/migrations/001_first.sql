-- Times are milliseconds since 1970, in UTC.

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  domain TEXT NOT NULL,
  subject TEXT NOT NULL,        -- What was asked: the engines and seeds, or the conditions.
  state TEXT NOT NULL,          -- running, paused, stopped (unfinished), done
  started_at BIGINT NOT NULL,
  updated_at BIGINT NOT NULL,   -- Its process renews it, paused or not.
  process BIGINT NOT NULL DEFAULT 0,     -- The id of the one that last ran it.
  wish TEXT NOT NULL DEFAULT 'run',      -- What the user wants of it: run, pause, stop.
  workers INTEGER NOT NULL DEFAULT 0,    -- The requests that it may have under way.
  busy INTEGER NOT NULL DEFAULT 0,
  queued BIGINT NOT NULL DEFAULT 0,
  rate DOUBLE PRECISION NOT NULL DEFAULT 0  -- Requests a second, of late.
);

CREATE TABLE job_counters (
  job BIGINT NOT NULL REFERENCES jobs (id),
  name TEXT NOT NULL,
  value BIGINT NOT NULL,
  PRIMARY KEY (job, name)
);

-- How many interfaces, records or pages a job had after so many requests.
CREATE TABLE job_samples (
  job BIGINT NOT NULL REFERENCES jobs (id),
  requests BIGINT NOT NULL,
  yield BIGINT NOT NULL,
  PRIMARY KEY (job, requests)
);

CREATE TABLE site_leases (
  site TEXT PRIMARY KEY,
  epoch BIGINT NOT NULL,        -- Grows with each lease, so that an earlier holder cannot commit.
  expires_at BIGINT NOT NULL,   -- 0 while nobody holds it.
  next_allowed_at BIGINT NOT NULL
);

-- Pages that name sites: an engine's page of hits, or an aggregator's links.
CREATE TABLE listings (
  id INTEGER PRIMARY KEY,
  domain TEXT NOT NULL,
  engine TEXT NOT NULL,         -- Empty for an aggregator.
  words TEXT NOT NULL,          -- For an aggregator, its site.
  subject TEXT NOT NULL,        -- Listings that share it are one catch, for coverage.
  language TEXT NOT NULL,
  page INTEGER NOT NULL,
  total BIGINT,                 -- The engine's count of matches, if it gives one.
  listed_at BIGINT NOT NULL
);
CREATE INDEX listings_by_words ON listings (domain, engine, words);

CREATE TABLE hits (
  listing BIGINT NOT NULL REFERENCES listings (id) ON DELETE CASCADE,
  place INTEGER NOT NULL,
  url TEXT NOT NULL,
  holds_words INTEGER NOT NULL, -- Whether its title or excerpt had the query's words.
  PRIMARY KEY (listing, place)
);

CREATE TABLE frontier (
  id INTEGER PRIMARY KEY,
  domain TEXT NOT NULL,
  site TEXT NOT NULL,           -- The site whose crawl came upon it; a frame's URL may be elsewhere.
  url TEXT NOT NULL,
  parent TEXT NOT NULL,         -- The URL that links to it; empty for a seed or a hit.
  depth INTEGER NOT NULL,
  clues TEXT NOT NULL,          -- The link's features, for the link model.
  state TEXT NOT NULL,          -- waiting, read, found (it holds an interface), left (elsewhere or forbidden), failed
  topic DOUBLE PRECISION NOT NULL,
  mentions TEXT NOT NULL,       -- The candidate query words on the page, one to a line.
  job BIGINT NOT NULL REFERENCES jobs (id),
  reader TEXT NOT NULL,         -- A digest of the pack, judge and render mode that it was read with.
  written_at BIGINT NOT NULL,
  UNIQUE (domain, site, url)
);

CREATE TABLE sources (
  id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Users name sources by it, so it is never used again.
  domain TEXT NOT NULL,         -- For a source with no pack, the URL that the user named.
  site TEXT NOT NULL,
  signature TEXT NOT NULL,      -- The same for one form on any page of the site.
  outline TEXT NOT NULL,        -- Its action, and then its labels in order of the alphabet, one to a line.
  url TEXT NOT NULL,
  score DOUBLE PRECISION NOT NULL,
  document TEXT NOT NULL,       -- The learned source, in YAML.
  handling TEXT NOT NULL DEFAULT '',     -- The rest of that YAML, which no discovery changes.
  is_pinned INTEGER NOT NULL DEFAULT 0,  -- Nothing but an import changes either.
  status TEXT NOT NULL,         -- enabled, disabled, candidate
  is_chosen INTEGER NOT NULL,   -- The user set its status, so no discovery changes that.
  is_one_box INTEGER NOT NULL,
  robots TEXT NOT NULL,         -- What robots.txt says of querying it: allowed, forbidden, unknown.
  found_on TEXT NOT NULL,       -- The site whose crawl came upon it.
  found_by BIGINT NOT NULL REFERENCES jobs (id),
  found_at BIGINT NOT NULL,
  UNIQUE (domain, site, signature)
);
CREATE INDEX sources_by_crawl ON sources (domain, found_on);

-- What the user says an attribute is. It outlasts its source, which may be found again at the same URL.
CREATE TABLE corrections (
  domain TEXT NOT NULL,
  source BIGINT NOT NULL,
  url TEXT NOT NULL,
  label TEXT NOT NULL,
  control TEXT NOT NULL,        -- The key of its main control.
  choice TEXT NOT NULL,         -- The text of an option of its "search by" selector; or empty.
  field TEXT NOT NULL,          -- Empty for none.
  PRIMARY KEY (domain, source, label, control, choice)
);

-- What the unified form calls a field. Fields with one name are merged.
CREATE TABLE field_names (
  domain TEXT NOT NULL,
  field TEXT NOT NULL,
  name TEXT NOT NULL,           -- Empty for one that is removed.
  PRIMARY KEY (domain, field)
);

-- One query, however often it is run.
CREATE TABLE queries (
  id INTEGER PRIMARY KEY,
  domain TEXT NOT NULL,
  conditions TEXT NOT NULL,     -- In order, one to a line; empty for a whole harvest.
  UNIQUE (domain, conditions)
);

CREATE TABLE outcomes (
  job BIGINT NOT NULL REFERENCES jobs (id),
  query BIGINT NOT NULL REFERENCES queries (id),
  source BIGINT NOT NULL REFERENCES sources (id) ON DELETE CASCADE,
  outcome TEXT NOT NULL,
  detail TEXT NOT NULL,
  claimed BIGINT,
  answered_at BIGINT NOT NULL,
  PRIMARY KEY (query, source, job)
);
CREATE INDEX outcomes_by_source ON outcomes (source, job);

-- One record as one source last showed it.
CREATE TABLE observations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source BIGINT NOT NULL REFERENCES sources (id) ON DELETE CASCADE,
  record BIGINT NOT NULL,       -- Observations that share it are one merged record.
  key TEXT NOT NULL,            -- By the pack's key; empty if it lacks a part of that.
  name TEXT NOT NULL,           -- What it is found again by, where it has no key.
  digest BIGINT NOT NULL,       -- Of all its values.
  job BIGINT NOT NULL,          -- The last that saw it, or found it gone.
  first_seen_at BIGINT NOT NULL,
  seen_at BIGINT NOT NULL,
  gone_at BIGINT
);
CREATE INDEX observations_by_job ON observations (source, job);
CREATE INDEX observations_by_record ON observations (record);
CREATE INDEX observations_by_key ON observations (key, source) WHERE key <> '';
CREATE INDEX observations_by_name ON observations (name, source, job);
CREATE INDEX observations_by_digest ON observations (digest);

CREATE TABLE observed_values (
  observation BIGINT NOT NULL REFERENCES observations (id) ON DELETE CASCADE,
  field TEXT NOT NULL,
  raw TEXT NOT NULL,            -- As the page had it; empty for a value that follows from the query.
  text_value TEXT,
  number_value NUMERIC,
  is_overruled INTEGER NOT NULL DEFAULT 0,  -- The merged record has another source's value.
  PRIMARY KEY (observation, field)
) WITHOUT ROWID;
CREATE INDEX observed_numbers ON observed_values (field, number_value) WHERE number_value IS NOT NULL;

-- A row for an observation's first price, and one for each change.
CREATE TABLE prices (
  observation BIGINT NOT NULL REFERENCES observations (id) ON DELETE CASCADE,
  seen_at BIGINT NOT NULL,
  amount NUMERIC NOT NULL,
  currency TEXT NOT NULL
);
CREATE INDEX prices_by_observation ON prices (observation, seen_at);

-- The observations that a query last brought.
CREATE TABLE sightings (
  query BIGINT NOT NULL REFERENCES queries (id),
  source BIGINT NOT NULL,
  observation BIGINT NOT NULL REFERENCES observations (id) ON DELETE CASCADE,
  job BIGINT NOT NULL,
  unverified TEXT NOT NULL,     -- The fields of the conditions that nothing confirmed, with spaces between them.
  PRIMARY KEY (query, source, observation)
) WITHOUT ROWID;
CREATE INDEX sightings_by_observation ON sightings (observation);

CREATE TABLE changes (
  job BIGINT NOT NULL REFERENCES jobs (id),
  query BIGINT NOT NULL REFERENCES queries (id),
  observation BIGINT NOT NULL REFERENCES observations (id) ON DELETE CASCADE,
  kind TEXT NOT NULL,           -- new, changed, gone
  field TEXT NOT NULL,          -- That which changed, with what it was; or empty.
  old_text TEXT,
  old_number NUMERIC,
  PRIMARY KEY (job, query, observation, field)
);
CREATE INDEX changes_by_observation ON changes (observation);

-- What an unfinished harvest has read. It goes over these again instead of asking.
CREATE TABLE harvested_pages (
  job BIGINT NOT NULL REFERENCES jobs (id),
  source BIGINT NOT NULL REFERENCES sources (id) ON DELETE CASCADE,
  slice TEXT NOT NULL,
  page INTEGER NOT NULL,
  summary TEXT NOT NULL,        -- JSON.
  PRIMARY KEY (source, job, slice, page)
);

-- What `trawl crawl` has been after: a topic, or with the name "" whole sites.
CREATE TABLE subjects (
  name TEXT PRIMARY KEY,
  topic TEXT NOT NULL           -- As a topic pack, by which searches are widened.
);

-- The URLs that an unfinished crawl has met.
CREATE TABLE crawl_queue (
  job BIGINT NOT NULL,
  url TEXT NOT NULL,
  site TEXT NOT NULL,
  priority DOUBLE PRECISION,    -- Null once it has been tried.
  depth INTEGER NOT NULL,
  tunnel INTEGER NOT NULL,      -- How many pages in a row were of no use on the way to it.
  kind TEXT NOT NULL,           -- seed, hit, link, sitemap
  PRIMARY KEY (job, url)
) WITHOUT ROWID;
CREATE INDEX crawl_queue_by_priority ON crawl_queue (job, site, priority) WHERE priority IS NOT NULL;

CREATE TABLE pages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  url TEXT NOT NULL UNIQUE,
  digest BIGINT NOT NULL,       -- Of all that was read from it.
  date TEXT NOT NULL,           -- Its own, as YYYY-MM-DD; or empty.
  language TEXT NOT NULL,
  title TEXT NOT NULL,
  description TEXT NOT NULL,
  keywords TEXT NOT NULL,       -- One to a line.
  out_links TEXT NOT NULL,      -- The same.
  text TEXT NOT NULL
);

-- What changes of a page while its text stays.
CREATE TABLE page_standings (
  page INTEGER PRIMARY KEY REFERENCES pages (id) ON DELETE CASCADE,
  crawled_at BIGINT NOT NULL,
  in_links INTEGER NOT NULL DEFAULT 0,  -- How many stored pages link to it.
  topic TEXT NOT NULL DEFAULT ''        -- As `trawl catalog` last classified it.
);

-- Pages that share a band may be near-duplicates.
CREATE TABLE page_bands (
  page BIGINT NOT NULL REFERENCES pages (id) ON DELETE CASCADE,
  band BIGINT NOT NULL,
  PRIMARY KEY (page, band)
) WITHOUT ROWID;
CREATE INDEX page_bands_by_band ON page_bands (band);

-- How each URL last answered a crawl of one subject.
CREATE TABLE visits (
  subject TEXT NOT NULL,
  url TEXT NOT NULL,
  page BIGINT REFERENCES pages (id) ON DELETE SET NULL,  -- Its own or its original; null if it is not kept.
  score DOUBLE PRECISION NOT NULL,
  visited_at BIGINT NOT NULL,
  reader TEXT NOT NULL,         -- A digest of the topic and the rules that it was read with.
  etag TEXT NOT NULL,
  last_modified TEXT NOT NULL,
  leads TEXT NOT NULL,          -- Its scored links, for when it has not changed.
  UNIQUE (subject, url)
);
CREATE INDEX visits_by_page ON visits (page, subject, score);

CREATE TABLE images (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  url TEXT NOT NULL UNIQUE,
  page BIGINT NOT NULL REFERENCES pages (id) ON DELETE CASCADE,  -- The first that showed it.
  caption TEXT NOT NULL,
  category TEXT NOT NULL,       -- The concept that its caption or its page is about; or empty.
  state TEXT NOT NULL,          -- waiting, fetched, failed, removed (by the user, or for being an icon)
  width INTEGER,
  height INTEGER,
  thumbnail BLOB                -- A JPEG of our own making.
);
CREATE INDEX images_by_page ON images (page);

-- The stemmed words of pages, images and observations. core/store/word_index.cpp says how a rowid is made.
CREATE VIRTUAL TABLE words USING fts5 (title, headings, body, tokenize = 'ascii', columnsize = 0);
CREATE TRIGGER page_removed AFTER DELETE ON pages BEGIN
  DELETE FROM words WHERE rowid BETWEEN (old.id << 8) AND (old.id << 8) + 255;
END;
CREATE TRIGGER image_removed AFTER DELETE ON images BEGIN
  DELETE FROM words WHERE rowid BETWEEN (1 << 56) + (old.id << 8) AND (1 << 56) + (old.id << 8) + 255;
END;
CREATE TRIGGER observation_removed AFTER DELETE ON observations BEGIN
  DELETE FROM words WHERE rowid BETWEEN (2 << 56) + (old.id << 8) AND (2 << 56) + (old.id << 8) + 255;
END;

-- What users search for, and what pages are about.
CREATE TABLE keywords (
  keyword TEXT PRIMARY KEY,
  searches BIGINT NOT NULL DEFAULT 0,
  pages BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX keywords_by_searches ON keywords (searches) WHERE searches > 0;

-- What a seed file called a site.
CREATE TABLE site_categories (
  host TEXT PRIMARY KEY,
  category TEXT NOT NULL
);

-- The URL catalogue: how many pages of each topic are in and under each directory.
CREATE TABLE directories (
  prefix TEXT NOT NULL,         -- The host without "www.", and a path that ends in a slash.
  topic TEXT NOT NULL,
  pages BIGINT NOT NULL,
  PRIMARY KEY (prefix, topic)
);

-- Words that a search for the set's name also finds.
CREATE TABLE keyword_sets (
  name TEXT PRIMARY KEY,
  keywords TEXT NOT NULL        -- With commas between them.
);

CREATE TABLE source_pictures (
  source BIGINT PRIMARY KEY REFERENCES sources (id) ON DELETE CASCADE,
  signature TEXT NOT NULL,      -- That of the form which it shows.
  png BLOB NOT NULL
);

CREATE TABLE users (
  name TEXT PRIMARY KEY,
  rank TEXT NOT NULL,           -- user, editor, administrator
  password TEXT NOT NULL,       -- Its Argon2id hash.
  created_at BIGINT NOT NULL
);

-- Sessions, and tokens for the API.
CREATE TABLE tokens (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  digest TEXT NOT NULL UNIQUE,  -- The token itself is not kept.
  owner TEXT NOT NULL REFERENCES users (name) ON DELETE CASCADE,
  label TEXT NOT NULL,          -- Empty for a session.
  created_at BIGINT NOT NULL,
  expires_at BIGINT
);

-- It tells a server that the mediated schemas which it holds are stale.
CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO schema_version VALUES (0);
CREATE TRIGGER source_added AFTER INSERT ON sources BEGIN UPDATE schema_version SET version = version + 1; END;
CREATE TRIGGER source_changed AFTER UPDATE OF document, status ON sources BEGIN UPDATE schema_version SET version = version + 1; END;
CREATE TRIGGER source_removed AFTER DELETE ON sources BEGIN UPDATE schema_version SET version = version + 1; END;
