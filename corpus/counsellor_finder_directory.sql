-- A directory of therapists: what they treat, the insurers they accept and enquiries received.
CREATE TABLE practice (practiceid INTEGER PRIMARY KEY, practicename TEXT, town TEXT, hasparking INTEGER, openedyear INTEGER);
INSERT INTO practice SELECT i, nth(i,'Stillwater','Oak Room','New Leaf','Harbour Minds','The Anchor','Clearview','Wellspring'), nth(i,'Bath','York','Derby'), i%2, whole(1995,2022) FROM n LIMIT 7;
CREATE TABLE therapist (therapistid INTEGER PRIMARY KEY, firstname TEXT, lastname TEXT, practiceid INTEGER REFERENCES practice(practiceid), approach TEXT, sessionfee INTEGER, sessionminutes INTEGER, waitweeks INTEGER, online INTEGER, qualifiedyear INTEGER);
INSERT INTO therapist SELECT i, first_name(), CASE i WHEN 1 THEN 'Hartley' ELSE last_name() END, whole(1,6), pick('cognitive','humanistic','systemic'), whole(8,28)*5, pick(45,50,60,90), pick(0,0,2,4,10), chance(0.6), whole(1988,2023) FROM n LIMIT 34;
CREATE TABLE specialty (specialtyid INTEGER PRIMARY KEY, specialtyname TEXT);
INSERT INTO specialty SELECT i, nth(i,'anxiety','grief','insomnia','addiction','burnout','phobias','hoarding') FROM n LIMIT 7;
CREATE TABLE therapistspecialty (therapistid INTEGER REFERENCES therapist(therapistid), specialtyid INTEGER REFERENCES specialty(specialtyid), PRIMARY KEY(therapistid,specialtyid));
INSERT OR IGNORE INTO therapistspecialty SELECT (i-1)%34+1, whole(1,6) FROM n LIMIT 105;
CREATE TABLE insurer (insurerid INTEGER PRIMARY KEY, insurername TEXT, sessionscovered INTEGER);
INSERT INTO insurer SELECT i, nth(i,'Medisure','Vitalis','Northcare','Unity','Bluegate'), nth(i,6,8,12,20,10) FROM n LIMIT 5;
CREATE TABLE panel (therapistid INTEGER REFERENCES therapist(therapistid), insurerid INTEGER REFERENCES insurer(insurerid), reimbursement INTEGER, PRIMARY KEY(therapistid,insurerid));
INSERT OR IGNORE INTO panel SELECT (i-1)%28+1, whole(1,4), whole(5,16)*5 FROM n LIMIT 70;
CREATE TABLE enquiry (enquiryid INTEGER PRIMARY KEY, therapistid INTEGER REFERENCES therapist(therapistid), specialtyid INTEGER REFERENCES specialty(specialtyid), received DATE, answered DATE, source TEXT, booked INTEGER);
INSERT INTO enquiry SELECT i, whole(1,31), whole(1,7), day('2024-06-01','2025-06-05'), NULL, pick('website','phone','referral'), chance(0.4) FROM n LIMIT 190;
UPDATE enquiry SET answered=date(received,'+'||whole(0,9)||' days') WHERE booked=1 OR enquiryid%4>0;
