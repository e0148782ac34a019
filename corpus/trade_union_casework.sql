-- A trade union's members, branches and casework, with prefixed names.
CREATE TABLE tbl_branch (brKey INTEGER PRIMARY KEY, brTitle TEXT, brRegion TEXT, brFunds REAL, brFounded INTEGER);
INSERT INTO tbl_branch SELECT i, nth(i,'Riverside','Metro','Valleys','Northern Docks','Lakeland'), nth(i,'South','Midlands','North'), whole(5,90)*500, whole(1910,2005) FROM n LIMIT 5;
CREATE TABLE tbl_employer (emKey INTEGER PRIMARY KEY, emName TEXT, emIndustry TEXT, emWorkforce INTEGER, emRecognised TEXT);
INSERT INTO tbl_employer SELECT i, nth(i,'Axle Logistics','Brightcare','Corvo Foods','Delta Rail','Eastern Water','Fenn Logistics','Gable Homes','Hexa Steel'), nth(i,'Transport','Care','Manufacturing','Transport','Utilities'), whole(8,300)*10, nth(i,'Yes','No','Yes') FROM n LIMIT 8;
CREATE TABLE tbl_member (mbKey INTEGER PRIMARY KEY, mbName TEXT, mbBranch INTEGER REFERENCES tbl_branch(brKey), mbEmployer INTEGER REFERENCES tbl_employer(emKey), mbRecruitedBy INTEGER REFERENCES tbl_member(mbKey), mbJob TEXT, mbJoined DATE, mbLeft DATE, mbSubs REAL, mbArrears REAL, mbPartTime INTEGER);
INSERT INTO tbl_member SELECT i, CASE i WHEN 2 THEN 'Maureen Tait' WHEN 20 THEN 'Colin Webb' ELSE person() END, whole(1,5), whole(1,7), CASE WHEN i>8 AND i%2=0 THEN whole(1,6) END, pick('Driver','Cleaner','Fitter','Clerk','Carer'), day('2010-01-01','2024-01-01'), CASE WHEN i%8=0 THEN day('2024-02-01','2025-06-01') END, pick(6.5,11,15.5,19), pick(0,0,0,amount(10,140)), chance(.3) FROM n LIMIT 120;
CREATE TABLE tbl_official (ofKey INTEGER PRIMARY KEY, ofName TEXT, ofPost TEXT);
INSERT INTO tbl_official VALUES (1,'Hugh Barr','Organiser'),(2,'Sadia Malik','Solicitor'),(3,'Tess Young','Organiser'),(4,'Owen Pike','Steward');
CREATE TABLE tbl_case (csKey INTEGER PRIMARY KEY, csMember INTEGER REFERENCES tbl_member(mbKey), csOpenedBy INTEGER REFERENCES tbl_official(ofKey), csClosedBy INTEGER REFERENCES tbl_official(ofKey), csIssue TEXT, csOpened DATE, csClosed DATE, csOutcome TEXT, csClaimed REAL, csAwarded REAL, csTribunal INTEGER);
INSERT INTO tbl_case SELECT i, whole(1,100), whole(1,4), whole(1,4), pick('Dismissal','Bullying','Unpaid Wages','Injury','Redundancy'), day('2023-01-01','2025-03-01'), NULL, pick('Won','Lost','Settled',NULL), whole(2,80)*250, 0, chance(.25) FROM n LIMIT 140;
UPDATE tbl_case SET csClosed=date(csOpened,'+'||whole(7,100)||' days'), csAwarded=CASE WHEN csOutcome='Lost' THEN 0 ELSE round(csClaimed*amount(.3,1.2)) END;
UPDATE tbl_case SET csClosed=NULL, csClosedBy=NULL, csAwarded=NULL WHERE csOutcome IS NULL;
