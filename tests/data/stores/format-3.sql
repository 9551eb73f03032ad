-- A store as format 3 writes it. Once that is released, never edit this.
BEGIN TRANSACTION;
CREATE TABLE arcade_runs (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*') UNIQUE,
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  seed INTEGER NOT NULL CHECK (seed BETWEEN 0 AND 1e18),
  stake INTEGER NOT NULL CHECK (stake IN (1, 2, 3, 4, 5)),
  stage TEXT NOT NULL CHECK (stage IN ('deciding', 'picking', 'playing', 'lost', 'won')),
  number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 10),
  lives INTEGER NOT NULL CHECK (lives IN (1, 2, 3) OR (lives = 0 AND stage = 'lost')),
  banked INTEGER NOT NULL CHECK (banked BETWEEN 0 AND 2e18),
  pot INTEGER NOT NULL CHECK (pot BETWEEN 0 AND 1e9),
  multiplier INTEGER NOT NULL
    CHECK (multiplier IN (1, 2, 4) OR (multiplier = 8 AND stage != 'deciding')),
  tools TEXT NOT NULL CHECK (length(tools) <= 2 AND tools NOT GLOB '*[^BXTR]*'),
  scores TEXT NOT NULL CHECK (length(scores) <= 200 AND scores NOT GLOB '*[^0-9 ]*'),
  spent TEXT NOT NULL CHECK (length(spent) <= 9 OR stage = 'lost'),
  closest REAL CHECK (closest BETWEEN 0 AND 1e5),
  kind TEXT NOT NULL CHECK (kind IN ('', 'safe', 'bold', 'wild')),
  record TEXT NOT NULL CHECK (length(record) <= 1000),
  twist TEXT NOT NULL CHECK (length(twist) <= 20),
  clock INTEGER NOT NULL CHECK (clock BETWEEN 0 AND 1e5),
  prize INTEGER NOT NULL CHECK (prize BETWEEN 0 AND 1e6),
  tool TEXT NOT NULL CHECK (tool IN ('', 'B', 'X', 'T', 'R')),
  moves TEXT NOT NULL CHECK (length(moves) <= 1000),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e5),
  highest INTEGER NOT NULL CHECK (highest IN (1, 2, 4, 8)),
  began INTEGER NOT NULL CHECK (began BETWEEN 0 AND 1e18),
  day TEXT CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  initials TEXT NOT NULL CHECK (length(initials) <= 3),
  rival TEXT NOT NULL CHECK (length(rival) <= 200 AND rival NOT GLOB '*[^0-9 ]*'),
  rival_pace TEXT NOT NULL CHECK (rival_pace IN ('normal', 'relaxed')),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "arcade_runs" VALUES('7d21c5e09b4a6f83','normal',482913,1,'lost',5,0,3140,0,1,'X','620 1900 3140 3140 3140','',41.5,'safe','','',104,1200,'','',12.0,4,1773446400000002,'2026-03-14','AL','','normal',1773446400000003,'');
CREATE TABLE dead_ends (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*') UNIQUE,
  moves TEXT NOT NULL CHECK (ltrim(moves, 'w1234567dr') = ''),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "dead_ends" VALUES('50a68af3c436de33','ddddddddddddddddddddddddddddddddddddddddddddrddddddddddddddddddddddddddddddddddddddddddddrdddddddddddddddddddddddddddddddddddddddddddd',0,1,'');
CREATE TABLE earned (
  achievement TEXT NOT NULL UNIQUE CHECK (achievement NOT GLOB '*[^a-z_]*'),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "earned" VALUES('first_win','2026-12-25',1798156800000001,'');
CREATE TABLE helped (
  deal TEXT NOT NULL UNIQUE CHECK (deal NOT GLOB '*[^0-9/ATJQKCDHS ]*'),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "helped" VALUES('617',1,'');
INSERT INTO "helped" VALUES('4/2',2,'');
CREATE TABLE pars (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*') UNIQUE,
  moves INTEGER CHECK (moves BETWEEN 1 AND 999),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "pars" VALUES('d932734c6a3c2885',98,1,'');
CREATE TABLE places (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*') UNIQUE,
  place TEXT NOT NULL CHECK (place GLOB '[a-z]*' AND place NOT GLOB '*[^a-z]*'),
  day TEXT CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "places" VALUES('248bafd4c9936993','daily','2026-03-14',1773446400000001,'');
CREATE TABLE puzzle_events (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  event TEXT NOT NULL CHECK (event IN ('slip', 'hint', 'solved', 'left')),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "puzzle_events" VALUES('7c1d09e2b35f4a68','hint','2026-03-14',1773446400000001,'');
CREATE TABLE puzzle_tries (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  kind TEXT NOT NULL CHECK (kind IN ('course', 'endless', 'own', 'daily', 'shared')),
  puzzle TEXT NOT NULL,
  record TEXT NOT NULL,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line TEXT NOT NULL CHECK (ltrim(line, 'w1234567dr') = ''),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'w1234567dr') = ''),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "puzzle_tries" VALUES('7c1d09e2b35f4a68','own','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d','both',1918,'dddrddddddwddwddw4wdw667w3d4ddw3d4d35743','ddd',1,'');
CREATE TABLE results (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL CHECK (length(id) = 16 AND id NOT GLOB '*[^0-9a-f]*') UNIQUE,
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'
    OR deal GLOB '[1-9]*/[12]' AND deal NOT GLOB '*[^0-9]*??'
    OR length(deal) = 155 AND deal NOT GLOB '*[^2-9ATJQKCDHS ]*'),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'w1234567dr') = ''),
  move_count INTEGER NOT NULL CHECK (move_count = length(moves)),
  won INTEGER NOT NULL CHECK (won IN (0, 1)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 9999),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  grade TEXT NOT NULL CHECK (grade IN ('easy', 'medium', 'hard', 'expert', 'master', 'open')
    AND (grade IN ('easy', 'medium', 'hard')) = (deal NOT GLOB '*/*')),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "results" VALUES(1,'6fd78f4af5d7e282','d932734c6a3c2885','372143','dw3dddddwddddwddddw5611ddddw42dw212ddddddddwwdddww4212ddddddddw3343dddddrddww1626363516341726',93,1,90.0,3840,0,'easy','2026-03-13',1773360000000001,'');
INSERT INTO "results" VALUES(2,'ca340b14fe2587b0','50a68af3c436de33','372143','dw3dddddwddddwddddw5611ddddw42dw212ddddddddwwdddww4212ddddddddw3343dddddrddww1626363516341726',93,1,72.25,3840,1,'easy','2026-03-14',1773446400000002,'');
INSERT INTO "results" VALUES(3,'ec468844b4e87a85','d9dfe9a2780a0547','AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS','dd',2,0,4.0,0,0,'hard','2026-03-14',1773446400000003,'');
INSERT INTO "results" VALUES(4,'5b1e0c7a94d3f268','7c42a9e1b06d5f83','11/1','dddw1d2dd1ddd5dd3wdd7dddddw25d4w3d3d5d7dwwd3ddddw4w5dddd1d711426ddddwdddddw717dw7133444375',90,1,410.5,2650,0,'master','2026-03-16',1773619200000004,'');
CREATE TABLE revision (token BLOB);
INSERT INTO "revision" VALUES(X'D1A00D00DF837928');
CREATE TABLE run_ends (
  id TEXT NOT NULL CHECK (length(id) = 16 AND id NOT GLOB '*[^0-9a-f]*') UNIQUE,
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1e18),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
  initials TEXT NOT NULL CHECK (length(initials) <= 3),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "run_ends" VALUES('91aa04c7d2e63b5f','c04e7b19f5a2d683','normal',24290,3,'2026-03-14','AL',1773446400000001,'');
CREATE TABLE runs (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*') UNIQUE,
  pace TEXT NOT NULL CHECK (pace IN ('normal', 'relaxed')),
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 40),
  lives INTEGER NOT NULL CHECK (lives BETWEEN 1 AND 3),
  banked INTEGER NOT NULL CHECK (banked BETWEEN 0 AND 1e18),
  deal INTEGER NOT NULL CHECK (deal BETWEEN 1 AND 1e18),
  moves TEXT NOT NULL CHECK (ltrim(moves, 'w1234567dr') = ''),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e5),
  closest REAL CHECK (closest BETWEEN 0 AND 1e5),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "runs" VALUES('3f6b1c0d9a7e5248','relaxed',3,2,21450,617,'ddd',95.5,8.25,1,'');
CREATE TABLE saves (
  number INTEGER PRIMARY KEY,
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*'),
  deal TEXT NOT NULL,
  line TEXT NOT NULL,
  cursor INTEGER NOT NULL CHECK (cursor BETWEEN 0 AND length(line)),
  seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e9),
  assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
  ended INTEGER NOT NULL DEFAULT 0 CHECK (ended IN (0, 1)),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "saves" VALUES(1,'248bafd4c9936993','617','ddd',2,12.5,1,0,0,1798518586249831,'8faabf83:1 bd1b7552:1798518586249831');
CREATE TABLE settings (
  name TEXT NOT NULL UNIQUE, value NOT NULL,
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "settings" VALUES('theme','midnight',1,'');
INSERT INTO "settings" VALUES('muted',1,2,'');
INSERT INTO "settings" VALUES('volume',40,3,'');
CREATE TABLE taken_up (
  attempt TEXT NOT NULL CHECK (length(attempt) = 16 AND attempt NOT GLOB '*[^0-9a-f]*') UNIQUE,
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "taken_up" VALUES('50a68af3c436de33',1798518586249703,'');
CREATE TABLE turning_points (
  game TEXT NOT NULL UNIQUE,
  record TEXT,
  technique TEXT,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 9999),
  line TEXT NOT NULL CHECK (ltrim(line, 'w1234567dr') = ''),
  at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')
);
INSERT INTO "turning_points" VALUES('132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4dwdddrdwdddddddddw45dw6ddddw7d','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d','both',1918,'dddrddddddwddwddw4wdw667w3d4ddw3d4d35743',1,'');
CREATE INDEX by_attempt ON results (attempt);
CREATE INDEX tallies ON results (grade, assisted, won, seconds, move_count, score);
CREATE INDEX win_days ON results (won, day, assisted, grade);
CREATE INDEX won_deals ON results (won, assisted, deal);
CREATE INDEX latest ON results (assisted);
CREATE INDEX saves_by_attempt ON saves (attempt);
CREATE INDEX unfinished ON saves (attempt) WHERE NOT ended;
CREATE INDEX tries_by_attempt ON puzzle_tries (attempt);
CREATE UNIQUE INDEX events_by_attempt ON puzzle_events (attempt, event);
CREATE INDEX ends_by_attempt ON run_ends (attempt);
CREATE TRIGGER withdraw_loss AFTER INSERT ON taken_up
BEGIN DELETE FROM results WHERE attempt = NEW.attempt AND NOT won AND at < NEW.at; END;
CREATE TRIGGER refuse_withdrawn_loss BEFORE INSERT ON results
WHEN NOT NEW.won AND NEW.at < (SELECT at FROM taken_up WHERE attempt = NEW.attempt)
BEGIN SELECT RAISE(IGNORE); END;
CREATE INDEX runs_by_stage ON arcade_runs (stage, stake);
COMMIT;
PRAGMA user_version = 3;
