-- A fostering agency's carers, children and placements, with prefixed names.
CREATE TABLE fsWorker (swID INTEGER PRIMARY KEY, swName TEXT, swTeam TEXT);
INSERT INTO fsWorker VALUES (1,'Ruth Amato','East'),(2,'Colin Dacre','East'),(3,'Zainab Musa','West'),(4,'Peter Lyle','West');
CREATE TABLE fsCarer (fcID INTEGER PRIMARY KEY, fcName TEXT, fcTown TEXT, fcApproved DATE, fcBedsApproved INTEGER, fcBedsFree INTEGER, fcPetsYN TEXT, fcSupervisor INTEGER REFERENCES fsWorker(swID));
INSERT INTO fsCarer SELECT i, CASE i WHEN 1 THEN 'Doreen Platt' ELSE person() END, pick('Grimsby','Louth','Boston'), day('2005-01-01','2021-12-01'), whole(2,4), whole(0,2), pick('Y','N'), whole(1,4) FROM n LIMIT 24;
CREATE TABLE fsChild (chID INTEGER PRIMARY KEY, chName TEXT, chAge INTEGER, chSex TEXT, chSiblings INTEGER, chSchool TEXT, chWorker INTEGER REFERENCES fsWorker(swID));
INSERT INTO fsChild SELECT i, CASE i WHEN 1 THEN 'Alfie Rudge' ELSE person() END, whole(4,17), pick('Boy','Girl'), whole(0,3), pick(NULL,'Wold Academy','Fen Primary','Marsh High'), whole(1,4) FROM n LIMIT 50;
CREATE TABLE fsPlacement (plID INTEGER PRIMARY KEY, plChild INTEGER REFERENCES fsChild(chID), plCarer INTEGER REFERENCES fsCarer(fcID), plPrevCarer INTEGER REFERENCES fsCarer(fcID), plKind TEXT, plStart DATE, plEnd DATE, plEndReason TEXT, plWeeklyAllowance REAL, plWeeklyCharge REAL);
INSERT INTO fsPlacement SELECT i, CASE WHEN i<=50 THEN i ELSE whole(1,50) END, (i-1)%21+1, CASE WHEN i>50 THEN whole(1,6) END, pick('Emergency','Short Term','Long Term','Respite'), day('2022-01-01','2024-10-01'), NULL, NULL, whole(35,60)*10, whole(75,120)*10 FROM n LIMIT 100;
UPDATE fsPlacement SET plEnd=date(plStart,'+'||whole(2,240)||' days'), plEndReason=pick('Went Home','Adopted','Breakdown','Planned Move') WHERE plID%4;
