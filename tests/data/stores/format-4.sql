-- A store as format 4 writes it. Once that is released, never edit this.
BEGIN TRANSACTION;
CREATE TABLE facts (
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  state TEXT NOT NULL,
  at INTEGER NOT NULL,
  follows TEXT NOT NULL,
  pinned INTEGER NOT NULL
);
INSERT INTO "facts" VALUES('result','d932734c6a3c2885','{"id":"6fd78f4af5d7e282","attempt":"d932734c6a3c2885","deal":"372143","moves":"dw3dddddwddddwddddw5611ddddw42dw212ddddddddwwdddww4212ddddddddw3343dddddrddww1626363516341726","won":true,"seconds":90.0,"score":3840,"assisted":false,"grade":"easy","day":"2026-03-13"}',1773360000000001,'',0);
INSERT INTO "facts" VALUES('par','d932734c6a3c2885','{"attempt":"d932734c6a3c2885","moves":98}',1,'',0);
INSERT INTO "facts" VALUES('result','50a68af3c436de33','{"id":"ca340b14fe2587b0","attempt":"50a68af3c436de33","deal":"372143","moves":"dw3dddddwddddwddddw5611ddddw42dw212ddddddddwwdddww4212ddddddddw3343dddddrddww1626363516341726","won":true,"seconds":72.25,"score":3840,"assisted":true,"grade":"easy","day":"2026-03-14"}',1773446400000002,'',0);
INSERT INTO "facts" VALUES('dead_end','50a68af3c436de33','{"attempt":"50a68af3c436de33","moves":"ddddddddddddddddddddddddddddddddddddddddddddrddddddddddddddddddddddddddddddddddddddddddddrdddddddddddddddddddddddddddddddddddddddddddd","score":0}',1,'',0);
INSERT INTO "facts" VALUES('taken_up','50a68af3c436de33','{"attempt":"50a68af3c436de33"}',1798518586249703,'',0);
INSERT INTO "facts" VALUES('result','d9dfe9a2780a0547','{"id":"ec468844b4e87a85","attempt":"d9dfe9a2780a0547","deal":"AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS","moves":"dd","won":false,"seconds":4.0,"score":0,"assisted":false,"grade":"hard","day":"2026-03-14"}',1773446400000003,'',0);
INSERT INTO "facts" VALUES('result','7c42a9e1b06d5f83','{"id":"5b1e0c7a94d3f268","attempt":"7c42a9e1b06d5f83","deal":"11/1","moves":"dddw1d2dd1ddd5dd3wdd7dddddw25d4w3d3d5d7dwwd3ddddw4w5dddd1d711426ddddwdddddw717dw7133444375","won":true,"seconds":410.5,"score":2650,"assisted":false,"grade":"master","day":"2026-03-16"}',1773619200000004,'',0);
INSERT INTO "facts" VALUES('save','248bafd4c9936993','{"attempt":"248bafd4c9936993","deal":"617","line":"ddd","cursor":2,"seconds":12.5,"assisted":true,"practice":false,"unseen":44,"ended":false}',1798518586249831,'8faabf83:1 bd1b7552:1798518586249831',1);
INSERT INTO "facts" VALUES('place','248bafd4c9936993','{"attempt":"248bafd4c9936993","place":"daily","day":"2026-03-14"}',1773446400000001,'',1);
INSERT INTO "facts" VALUES('setting','theme','{"name":"theme","value":"midnight"}',1,'',0);
INSERT INTO "facts" VALUES('setting','muted','{"name":"muted","value":true}',2,'',0);
INSERT INTO "facts" VALUES('setting','volume','{"name":"volume","value":40}',3,'',0);
INSERT INTO "facts" VALUES('puzzle_try','7c1d09e2b35f4a68','{"attempt":"7c1d09e2b35f4a68","kind":"own","puzzle":"132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d","record":"132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d","technique":"both","rating":1918,"line":"dddrddddddwddwddw4wdw667w3d4ddw3d4d35743","moves":"ddd"}',1,'29620f99:1',1);
INSERT INTO "facts" VALUES('puzzle_event','7c1d09e2b35f4a68','{"attempt":"7c1d09e2b35f4a68","event":"hint","day":"2026-03-14"}',1773446400000001,'',1);
INSERT INTO "facts" VALUES('turning_point','132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4dwdddrdwdddddddddw45dw6ddddw7d','{"game":"132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4dwdddrdwdddddddddw45dw6ddddw7d","record":"132:dw753dwddddddddddw27ddddddddddddddww127156dddddddddddwddddrddddddddwddw1dddddw4dw4dddddddww4d","technique":"both","rating":1918,"line":"dddrddddddwddwddw4wdw667w3d4ddw3d4d35743"}',1,'',0);
INSERT INTO "facts" VALUES('earned','first_win','{"achievement":"first_win","day":"2026-12-25"}',1798156800000001,'',0);
INSERT INTO "facts" VALUES('earned','cleared','{"achievement":"cleared","day":"2026-03-14"}',1773446400000001,'',0);
INSERT INTO "facts" VALUES('earned','close_call','{"achievement":"close_call","day":"2027-01-01"}',1,'',0);
INSERT INTO "facts" VALUES('run','3f6b1c0d9a7e5248','{"attempt":"3f6b1c0d9a7e5248","seed":617,"stake":1,"edition":"n","stage":"playing","number":3,"lives":2,"score":21450,"charms":[],"picks":0,"won":false,"record":"617","boss":"","target":0,"moves":"ddd","tables":[],"passed":[],"cleared":false,"best_chain":[],"best_cashing":0,"kept":true,"began":0,"ended":0,"day":null,"initials":"","rival":[]}',1,'3f6b1c0d:1',1);
INSERT INTO "facts" VALUES('earlier_score','7d21c5e09b4a6f83','{"attempt":"7d21c5e09b4a6f83","score":3140,"day":"2026-03-14","initials":"AL","relaxed":false,"stake_won":0}',1773446400000003,'',0);
INSERT INTO "facts" VALUES('earlier_score','c04e7b19f5a2d683','{"attempt":"c04e7b19f5a2d683","score":24290,"day":"2026-03-14","initials":"AL","relaxed":false,"stake_won":0}',1773446400000001,'',0);
INSERT INTO "facts" VALUES('helped','617','{"deal":"617"}',1,'',0);
INSERT INTO "facts" VALUES('to_beat','617','{"deal":"617","moves":98}',1798768921741601,'',0);
INSERT INTO "facts" VALUES('helped','4/2','{"deal":"4/2"}',2,'',0);
INSERT INTO "facts" VALUES('studied','4/2','{"deal":"4/2","seconds":61.5}',1798768921741624,'',0);
INSERT INTO "facts" VALUES('run','2bd8fadbcae7ed28','{"attempt":"2bd8fadbcae7ed28","seed":7,"stake":1,"edition":"c","stage":"over","number":8,"lives":3,"score":62242,"charms":["magpie","abacus","echo","streak","circle","streak"],"picks":7,"won":true,"record":"JS 4C 3S 5D TH 5H TS AD 2H 4D 8C 3C 6H QC JC 9D 5S TC 7S AH 2S 4H 8D 3D 6S QD JD 9H 5C TD 7C AS 2C 7D 7H 9S KD QH KH 4S KS QS AC KC 9C 6C JH 2D 8H 8S 3H 6D:dwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdwdddddddddddddddddddr","boss":"sleeping","target":1,"moves":"d2dddddddddddddddw3dddwrddddw1wdd4dd5d2dd2d3d4dwdw3542672","tables":[400,800,1600,3200,6400,12800,25600,11442],"passed":[true,true,true,true,true,true,true,true],"cleared":true,"best_chain":[3,6,12,11,9,5,10,7],"best_cashing":4914,"kept":true,"began":0,"ended":1798768921744624,"day":"2027-01-01","initials":"AL","rival":[]}',1798768921744701,'7564d89b:1798768921744701',0);
CREATE TABLE revision (token BLOB);
INSERT INTO "revision" VALUES(X'484BE2D79FBC8E39');
CREATE INDEX by_subject ON facts (subject);
CREATE INDEX by_age ON facts (kind, at);
CREATE INDEX pinned ON facts (subject) WHERE pinned;
COMMIT;
PRAGMA user_version = 4;
