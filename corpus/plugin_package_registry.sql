-- A registry of software packages, with releases, maintainers and keywords.
CREATE TABLE account (accountid INTEGER PRIMARY KEY, login TEXT, fullname TEXT, company TEXT, twofactor INTEGER, signupdate DATE);
INSERT INTO account SELECT i, lower(last_name())||i, person(), pick('Bitmill','Corvid','Nimbus',NULL), chance(0.6), day('2018-01-01','2025-05-01') FROM n LIMIT 30;
CREATE TABLE package (packageid INTEGER PRIMARY KEY, packagename TEXT, license TEXT, language TEXT, stars INTEGER, forks INTEGER, openissues INTEGER, closedissues INTEGER, deprecated INTEGER);
INSERT INTO package SELECT i, nth(i,'fast','tiny','safe','auto','deep')||nth(i,'csv','log','http','cache','grid','auth','plot','queue'), pick('MIT','MIT','Apache','GPL'), pick('Python','Rust','Ruby','Lua'), whole(5,4000), whole(1,500), pick(0,whole(1,90),whole(1,90)), whole(5,300), chance(0.2) FROM n LIMIT 40;
CREATE TABLE maintainer (packageid INTEGER REFERENCES package(packageid), accountid INTEGER REFERENCES account(accountid), role TEXT, PRIMARY KEY (packageid, accountid));
INSERT OR IGNORE INTO maintainer SELECT whole(1,37), whole(1,27), pick('owner','contributor','contributor') FROM n LIMIT 100;
CREATE TABLE keyword (keywordid INTEGER PRIMARY KEY, word TEXT);
INSERT INTO keyword SELECT i, nth(i,'async','parser','testing','security','database','graphics','cli','legacy') FROM n LIMIT 8;
CREATE TABLE packagekeyword (packageid INTEGER REFERENCES package(packageid), keywordid INTEGER REFERENCES keyword(keywordid), PRIMARY KEY (packageid, keywordid));
INSERT OR IGNORE INTO packagekeyword SELECT whole(1,38), whole(1,7) FROM n LIMIT 110;
CREATE TABLE version (versionid INTEGER PRIMARY KEY, packageid INTEGER REFERENCES package(packageid), uploaderid INTEGER REFERENCES account(accountid), label TEXT, uploaddate DATE, sizekb INTEGER, downloads INTEGER, yanked INTEGER);
INSERT INTO version SELECT i, whole(1,40), whole(1,25), whole(0,4)||'.'||whole(0,20)||'.'||whole(0,9), day('2023-01-01','2025-06-14'), whole(10,3000), whole(10,50000), chance(0.12) FROM n LIMIT 190;
