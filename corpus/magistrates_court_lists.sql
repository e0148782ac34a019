-- Cases and hearings of a magistrates' court, with prefixed names.
CREATE TABLE tblJudge (jdgId INTEGER PRIMARY KEY, jdgName TEXT, jdgAppointed DATE, jdgPartTime INTEGER);
INSERT INTO tblJudge VALUES (1,'Helen Ashworth','2004-09-01',0),(2,'Rajiv Menon','2012-02-13',0),(3,'Colm Brady','2018-06-04',1),(4,'Yvonne Clarke','2021-10-11',1),(5,'Simon Pryce','2025-06-02',0);
CREATE TABLE tblDefendant (defId INTEGER PRIMARY KEY, defName TEXT, defBorn DATE, defTown TEXT, defPriors INTEGER);
INSERT INTO tblDefendant SELECT i, CASE i WHEN 1 THEN 'Lee Hartley' ELSE person() END, day('1955-01-01','2006-12-31'), pick('Wigan','Bolton','Leigh','Chorley',NULL), pick(0,0,0,1,2,3,6) FROM n LIMIT 120;
CREATE TABLE tblCase (casId INTEGER PRIMARY KEY, casDefId INTEGER REFERENCES tblDefendant, casOffence TEXT, casOffenceDate DATE, casFiled DATE, casClosed DATE, casPlea TEXT, casVerdict TEXT, casFine REAL, casCosts REAL, casLegalAid INTEGER);
INSERT INTO tblCase SELECT i, CASE WHEN i<4 THEN 1 ELSE whole(1,120) END, pick('speeding','speeding','shoplifting','common assault','drink driving','criminal damage','fare evasion'), NULL, day('2022-06-01','2025-06-10'), NULL, pick('guilty','not guilty'), NULL, NULL, NULL, chance(0.4) FROM n LIMIT 300;
UPDATE tblCase SET casOffenceDate=date(casFiled,'-'||whole(3,170)||' days');
UPDATE tblCase SET casClosed=MIN('2025-06-13',date(casFiled,'+'||whole(10,260)||' days')), casVerdict=CASE casPlea WHEN 'guilty' THEN 'convicted' ELSE pick('convicted','acquitted','dismissed') END WHERE casId<4 OR chance(0.8);
UPDATE tblCase SET casFine=whole(4,150)*10, casCosts=pick(85,150,620) WHERE casVerdict='convicted';
CREATE TABLE tblHearing (hrgId INTEGER PRIMARY KEY, hrgCasId INTEGER REFERENCES tblCase, hrgJdgId INTEGER REFERENCES tblJudge, hrgRoom TEXT, hrgKind TEXT, hrgStart DATETIME, hrgEnd DATETIME, hrgAdjourned INTEGER, hrgInterpreter INTEGER);
INSERT INTO tblHearing SELECT i, whole(1,300), whole(1,4), pick('Court 1','Court 2','Court 3'), pick('first appearance','bail','trial','sentencing'), NULL, NULL, chance(0.25), chance(0.1) FROM n LIMIT 520;
UPDATE tblHearing SET hrgStart=(SELECT datetime(casFiled,'+'||whole(1,4)||' days','+'||whole(9,15)||' hours') FROM tblCase WHERE casId=hrgCasId);
UPDATE tblHearing SET hrgEnd=datetime(hrgStart,'+'||whole(10,190)||' minutes');
