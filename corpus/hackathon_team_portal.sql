-- A portal for hackathons: teams, hackers, skills and judging.
CREATE TABLE event (eventid INTEGER PRIMARY KEY, eventname TEXT, city TEXT, startdate DATE, prizepool INTEGER, budget INTEGER, isonline INTEGER);
INSERT INTO event SELECT i, nth(i,'GreenHack','MedJam','CodeStorm','FinSprint','CivicBuild','RoboRush','DataDive'), nth(i,'Tallinn','Lagos','Denver'), date('2023-09-01','+'||(i*88)||' days'), whole(2,20)*1000, whole(5,30)*1000, i%3=0 FROM n LIMIT 7;
CREATE TABLE team (teamid INTEGER PRIMARY KEY, teamname TEXT, eventid INTEGER REFERENCES event(eventid), track TEXT, commits INTEGER, prizewon INTEGER, submittedat DATETIME);
INSERT INTO team SELECT i, nth(i,'Null','Async','Turbo','Pixel','Quantum','Rusty','Lazy')||' '||nth(i,'Otters','Llamas','Wizards','Pirates','Bees'), whole(1,6), pick('mobile','hardware','web'), whole(5,300), pick(0,0,0,500,1500), NULL FROM n LIMIT 35;
UPDATE team SET submittedat=(SELECT datetime(startdate,'+'||whole(30,48)||' hours') FROM event e WHERE e.eventid=team.eventid) WHERE teamid%8>0;
CREATE TABLE hacker (hackerid INTEGER PRIMARY KEY, firstname TEXT, lastname TEXT, university TEXT, yearsexperience INTEGER, shirtsize TEXT);
INSERT INTO hacker SELECT i, first_name(), last_name(), pick('Northgate','Riverton','Ashby',NULL), whole(0,12), pick('small','medium','large') FROM n LIMIT 55;
CREATE TABLE teammember (teamid INTEGER REFERENCES team(teamid), hackerid INTEGER REFERENCES hacker(hackerid), iscaptain INTEGER, PRIMARY KEY(teamid,hackerid));
INSERT OR IGNORE INTO teammember SELECT CASE WHEN i<=35 THEN i ELSE whole(1,35) END, whole(1,50), i<=35 FROM n LIMIT 130;
CREATE TABLE skill (skillid INTEGER PRIMARY KEY, skillname TEXT);
INSERT INTO skill SELECT i, nth(i,'Python','Design','SQL','Soldering','Pitching','Kotlin','Fortran') FROM n LIMIT 7;
CREATE TABLE hackerskill (hackerid INTEGER REFERENCES hacker(hackerid), skillid INTEGER REFERENCES skill(skillid), level INTEGER, PRIMARY KEY(hackerid,skillid));
INSERT OR IGNORE INTO hackerskill SELECT whole(1,55), whole(1,6), whole(1,5) FROM n LIMIT 150;
CREATE TABLE judge (judgeid INTEGER PRIMARY KEY, judgename TEXT, employer TEXT);
INSERT INTO judge SELECT i, person(), nth(i,'Voltaic','Meridian','Oakline') FROM n LIMIT 9;
CREATE TABLE scorecard (judgeid INTEGER REFERENCES judge(judgeid), teamid INTEGER REFERENCES team(teamid), originality INTEGER, execution INTEGER, PRIMARY KEY(judgeid,teamid));
INSERT OR IGNORE INTO scorecard SELECT whole(1,8), whole(1,33), whole(1,10), whole(1,10) FROM n LIMIT 130;
UPDATE team SET prizewon=1500 WHERE teamid=4;
