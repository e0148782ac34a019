-- A service that keeps feature flags, their audiences and a log of changes.
CREATE TABLE service (serviceid INTEGER PRIMARY KEY, servicename TEXT, stack TEXT, critical INTEGER);
INSERT INTO service SELECT i, nth(i,'checkout','search','inbox','ledger','catalog','gateway','archive'), nth(i,'Kotlin','Go','Elixir'), i%2 FROM n LIMIT 7;
CREATE TABLE engineer (engineerid INTEGER PRIMARY KEY, engineername TEXT, squad TEXT, office TEXT);
INSERT INTO engineer SELECT i, CASE i WHEN 1 THEN 'Noor Malik' ELSE person() END, pick('Growth','Payments','Platform'), pick('Berlin','Lisbon','Remote') FROM n LIMIT 18;
CREATE TABLE flag (flagid INTEGER PRIMARY KEY, flagkey TEXT, ownerid INTEGER REFERENCES engineer(engineerid), kind TEXT, enabled INTEGER, rolloutpct INTEGER, created DATE, expires DATE);
INSERT INTO flag SELECT i, nth(i,'new','fast','smart','bulk','dark','lazy','beta')||'_'||nth(i,'cart','login','feed','export','pricing','upload'), CASE i WHEN 1 THEN 1 ELSE whole(1,13) END, pick('release','experiment','killswitch'), chance(0.65), pick(0,5,25,50,100), day('2023-01-01','2024-10-01'), pick(NULL,day('2025-01-01','2026-06-01'),day('2025-01-01','2026-06-01')) FROM n LIMIT 42;
CREATE TABLE flagservice (flagid INTEGER REFERENCES flag(flagid), serviceid INTEGER REFERENCES service(serviceid), coderefs INTEGER, evaluations INTEGER, PRIMARY KEY(flagid,serviceid));
INSERT OR IGNORE INTO flagservice SELECT (i-1)%38+1, whole(1,6), whole(1,25), whole(0,90000) FROM n LIMIT 110;
CREATE TABLE audience (audienceid INTEGER PRIMARY KEY, audiencename TEXT, usercount INTEGER);
INSERT INTO audience SELECT i, nth(i,'employees','testers','enterprise','students','trialists','resellers'), whole(50,40000) FROM n LIMIT 6;
CREATE TABLE targeting (flagid INTEGER REFERENCES flag(flagid), audienceid INTEGER REFERENCES audience(audienceid), exposures INTEGER, conversions INTEGER, PRIMARY KEY(flagid,audienceid));
INSERT OR IGNORE INTO targeting SELECT (i-1)%35+1, whole(1,5), whole(500,9000), whole(0,480) FROM n LIMIT 90;
CREATE TABLE changelog (changeid INTEGER PRIMARY KEY, flagid INTEGER REFERENCES flag(flagid), engineerid INTEGER REFERENCES engineer(engineerid), environment TEXT, oldpct INTEGER, newpct INTEGER, changedat DATETIME, reverted INTEGER, reason TEXT);
INSERT INTO changelog SELECT i, whole(1,39), whole(1,16), pick('staging','production'), pick(0,5,25,50), pick(0,5,25,50,100), moment('2024-10-01','2025-06-15'), chance(0.14), pick(NULL,'ramp up','incident','cleanup') FROM n LIMIT 190;
