-- A public board on which customers post ideas and vote on them.
CREATE TABLE company (companyid INTEGER PRIMARY KEY, companyname TEXT, segment TEXT, annualvalue INTEGER, churned INTEGER);
INSERT INTO company SELECT i, nth(i,'Alto','Birchway','Cinder','Dovetail','Elmstead','Flume','Gantry','Hopper','Ivory','Jetty'), nth(i,'startup','midmarket','enterprise'), whole(2,90)*1000, i%4=0 FROM n LIMIT 10;
CREATE TABLE enduser (userid INTEGER PRIMARY KEY, username TEXT, companyid INTEGER REFERENCES company(companyid), jobrole TEXT);
INSERT INTO enduser SELECT i, CASE i WHEN 1 THEN 'pbarnes' ELSE lower(first_name())||i END, whole(1,9), pick('analyst','manager','developer') FROM n LIMIT 40;
CREATE TABLE board (boardid INTEGER PRIMARY KEY, boardname TEXT, productowner TEXT);
INSERT INTO board SELECT i, nth(i,'Dashboard','Billing','Mobile','Integrations','Labs'), person() FROM n LIMIT 5;
CREATE TABLE idea (ideaid INTEGER PRIMARY KEY, headline TEXT, boardid INTEGER REFERENCES board(boardid), authorid INTEGER REFERENCES enduser(userid), state TEXT, effortdays INTEGER, viewcount INTEGER, posteddate DATE, shippeddate DATE);
INSERT INTO idea SELECT i, nth(i,'Bulk','Faster','Custom','Offline','Shared','Scheduled','Smarter')||' '||nth(i,'export','search','filters','invoices','alerts','reports','login'  ,'themes'), whole(1,4), whole(1,25), pick('open','planned','shipped','declined'), whole(1,40), whole(20,3000), day('2023-06-01','2024-12-01'), NULL FROM n LIMIT 50;
UPDATE idea SET shippeddate=date(posteddate,'+'||whole(20,190)||' days') WHERE state='shipped';
CREATE TABLE vote (ideaid INTEGER REFERENCES idea(ideaid), userid INTEGER REFERENCES enduser(userid), importance INTEGER, votedate DATE, PRIMARY KEY(ideaid,userid));
INSERT OR IGNORE INTO vote SELECT CASE WHEN i<3 THEN i ELSE whole(1,44) END, CASE WHEN i<3 THEN 1 ELSE whole(1,36) END, whole(1,5), day('2024-12-01','2025-06-14') FROM n LIMIT 200;
CREATE TABLE label (labelid INTEGER PRIMARY KEY, labelname TEXT, color TEXT);
INSERT INTO label SELECT i, nth(i,'performance','usability','security','compliance','accessibility','duplicate'), nth(i,'red','green','blue') FROM n LIMIT 6;
CREATE TABLE idealabel (ideaid INTEGER REFERENCES idea(ideaid), labelid INTEGER REFERENCES label(labelid), PRIMARY KEY(ideaid,labelid));
INSERT OR IGNORE INTO idealabel SELECT whole(1,50), whole(1,5) FROM n LIMIT 100;
CREATE TABLE comment (commentid INTEGER PRIMARY KEY, ideaid INTEGER REFERENCES idea(ideaid), userid INTEGER REFERENCES enduser(userid), sentiment TEXT, likes INTEGER, commentdate DATE);
INSERT INTO comment SELECT i, whole(1,48), whole(5,40), pick('positive','neutral','negative'), whole(0,15), day('2024-12-01','2025-06-14') FROM n LIMIT 120;
