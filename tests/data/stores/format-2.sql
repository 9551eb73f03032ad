-- A store as format 2 writes it. Every later version must open it whole, so never edit this.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE dead_ends (
  attempt TEXT NOT NULL UNIQUE CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = ''),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999)
);
INSERT INTO "dead_ends" VALUES('50a68af3c436de33','ddddddddddddddddddddddddddddddddddddddddddddrddddddddddddddddddddddddddddddddddddddddddddrdddddddddddddddddddddddddddddddddddddddddddd',0);
CREATE TABLE earned (
  achievement TEXT NOT NULL UNIQUE CHECK (achievement NOT GLOB '*[^a-z_]*'),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001')
);
INSERT INTO "earned" VALUES('first_win','2026-12-25');
CREATE TABLE helped (
  deal TEXT NOT NULL UNIQUE CHECK (deal NOT GLOB '*[^0-9ATJQKCDHS ]*')
);
INSERT INTO "helped" VALUES('617');
CREATE TABLE pars (
  attempt TEXT NOT NULL UNIQUE CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  moves INTEGER CHECK (moves BETWEEN 1 AND 999)
);
INSERT INTO "pars" VALUES('d932734c6a3c2885',98);
CREATE TABLE places (
  attempt TEXT NOT NULL UNIQUE CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  place TEXT NOT NULL CHECK (place GLOB '[a-z]*' AND place NOT GLOB '*[^a-z]*'),
  day TEXT CHECK (day IS date(day, '+0 days') AND day >= '0001')
);
INSERT INTO "places" VALUES('248bafd4c9936993','daily','2026-03-14');
CREATE TABLE puzzle_events (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  event TEXT NOT NULL CHECK (event IN ('slip', 'hint', 'solved', 'left')),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  UNIQUE (attempt, event)
);
INSERT INTO "puzzle_events" VALUES('7c1d09e2b35f4a68','hint','2026-03-14');
CREATE TABLE puzzle_tries (
  attempt TEXT NOT NULL UNIQUE CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  kind TEXT NOT NULL CHECK (kind IN ('course', 'endless', 'own')),
  puzzle TEXT NOT NULL,
  record TEXT NOT NULL,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line TEXT NOT NULL CHECK (ltrim(line, 'dw1234567r') = ''),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = '')
);
INSERT INTO "puzzle_tries" VALUES('7c1d09e2b35f4a68','own','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d','both',1918,'dddrddddddwddwddw4wdw667w3d4ddw3d4d35743','ddd');
CREATE TABLE results (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE CHECK (length(id) = 16 AND id NOT GLOB '*[^0-9a-f]*'),
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'
    OR length(deal) = 155 AND deal NOT GLOB '*[^2-9ATJQKCDHS ]*'),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = ''),
  move_count INTEGER NOT NULL CHECK (move_count = length(moves)),
  won INTEGER NOT NULL CHECK (won IN (0, 1)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  grade TEXT NOT NULL CHECK (grade IN ('easy', 'medium', 'hard')),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001')
);
INSERT INTO "results" VALUES(1,'6fd78f4af5d7e282','d932734c6a3c2885','372143','dw3dddddwddddwddddw5611ddddw42dw212ddddddddwwdddww4212ddddddddw3343dddddrddww1626363516341726',93,1,90.0,3840,0,'easy','2026-03-13');
INSERT INTO "results" VALUES(2,'ca340b14fe2587b0','50a68af3c436de33','372143','dw3dddddwddddwddddw5611ddddw42dw212ddddddddwwdddww4212ddddddddw3343dddddrddww1626363516341726',93,1,72.25,3840,1,'easy','2026-03-14');
INSERT INTO "results" VALUES(3,'ec468844b4e87a85','d9dfe9a2780a0547','AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS','dd',2,0,4.0,0,0,'hard','2026-03-14');
CREATE TABLE run_ends (
  id TEXT NOT NULL UNIQUE CHECK (length(id) = 16 AND id NOT GLOB '*[^0-9a-f]*'),
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1e18),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  initials TEXT NOT NULL CHECK (length(initials) <= 3)
);
INSERT INTO "run_ends" VALUES('91aa04c7d2e63b5f','c04e7b19f5a2d683','normal',24290,3,'2026-03-14','AL');
CREATE TABLE runs (
  attempt TEXT NOT NULL UNIQUE CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  lives INTEGER NOT NULL CHECK (lives BETWEEN 1 AND 3),
  banked INTEGER NOT NULL CHECK (banked BETWEEN 0 AND 1e18),
  deal INTEGER NOT NULL CHECK (deal BETWEEN 1 AND 1e18),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'dw1234567r') = ''),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e5),
  closest REAL CHECK (closest BETWEEN 0 AND 1e5)
);
INSERT INTO "runs" VALUES('3f6b1c0d9a7e5248','relaxed',3,2,21450,617,'ddd',95.5,8.25);
CREATE TABLE saves (
  number INTEGER PRIMARY KEY,
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  deal TEXT NOT NULL,
  line TEXT NOT NULL,
  cursor INTEGER NOT NULL CHECK (cursor BETWEEN 0 AND length(line)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  practice INTEGER NOT NULL CHECK (practice IN (0, 1))
);
INSERT INTO "saves" VALUES(1,'248bafd4c9936993','617','ddd',2,12.5,1,0);
CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value NOT NULL);
INSERT INTO "settings" VALUES('theme','midnight');
INSERT INTO "settings" VALUES('muted',1);
INSERT INTO "settings" VALUES('volume',40);
CREATE TABLE turning_points (
  game TEXT NOT NULL UNIQUE,
  record TEXT,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line TEXT NOT NULL CHECK (ltrim(line, 'dw1234567r') = '')
);
INSERT INTO "turning_points" VALUES('132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4dwdddrdwdddddddddw45dw6ddddw7d','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d','both',1918,'dddrddddddwddwddw4wdw667w3d4ddw3d4d35743');
CREATE INDEX by_attempt ON results (attempt);
CREATE INDEX tallies ON results (grade, assisted, won, seconds, move_count, score);
CREATE INDEX win_days ON results (won, day, assisted);
CREATE INDEX won_deals ON results (won, assisted, deal);
CREATE INDEX latest ON results (assisted);
CREATE TRIGGER keep_levels BEFORE INSERT ON runs
WHEN NEW.level < (SELECT level FROM runs WHERE attempt = NEW.attempt)
BEGIN SELECT RAISE(IGNORE); END;
COMMIT;
