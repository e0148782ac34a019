-- A chimney sweeping firm's crew, householders, flues, appointments and defects.
CREATE TABLE tblSweep (SweepID INTEGER PRIMARY KEY, SweepName TEXT, Depot TEXT, DayRate REAL, Started DATE, ForemanID INTEGER REFERENCES tblSweep(SweepID));
INSERT INTO tblSweep VALUES (1,'Alf Garner','Kendal',190,'2006-10-02',NULL),(2,'Bryn Tudor','Penrith',165,'2014-03-17',1),(3,'Carys Webb','Kendal',150,'2020-09-01',1),(4,'Dev Malik','Penrith',135,'2022-11-14',2),(5,'Eddie Frost','Kendal',95,'2025-06-02',3);
CREATE TABLE tblHousehold (HouseID INTEGER PRIMARY KEY, Occupier TEXT, Village TEXT, Tel TEXT, Thatched TEXT, Pensioner TEXT);
INSERT INTO tblHousehold SELECT i, CASE i WHEN 1 THEN 'Maud Ellery' WHEN 2 THEN 'Hugh Braith' ELSE person() END, nth(i,'Staveley','Shap','Orton','Tebay','Grasmere'), CASE WHEN i%8 THEN '01539 '||whole(400000,799999) END, nth(i,'No','No','Yes','No'), nth(i,'Yes','No','No') FROM n LIMIT 64;
CREATE TABLE tblFlue (FlueID INTEGER PRIMARY KEY, HouseID INTEGER REFERENCES tblHousehold(HouseID), Room TEXT, Fuel TEXT, HeightM REAL, Lined TEXT);
INSERT INTO tblFlue SELECT i, (i-1)%64+1, pick('Lounge','Kitchen','Bedroom'), pick('Wood','Wood','Coal','Oil'), amount(4,13), pick('Yes','No') FROM n LIMIT 100;
CREATE TABLE tblAppt (ApptID INTEGER PRIMARY KEY, FlueID INTEGER REFERENCES tblFlue(FlueID), SweepID INTEGER REFERENCES tblSweep(SweepID), ApptDate DATE, Outcome TEXT, SootKg REAL, Charge REAL, DatePaid DATE);
INSERT INTO tblAppt SELECT i, (i-1)%94+1, whole(1,4), day('2023-08-01','2025-06-10'), pick('Passed','Passed','Passed','Failed','Advisory'), amount(0.3,7), whole(11,26)*5, NULL FROM n LIMIT 290;
UPDATE tblAppt SET DatePaid=min('2025-06-15',date(ApptDate,'+'||whole(0,40)||' days')) WHERE chance(0.82);
CREATE TABLE tblDefect (DefectID INTEGER PRIMARY KEY, ApptID INTEGER REFERENCES tblAppt(ApptID), Defect TEXT, Severity TEXT, RepairQuote REAL, Fixed TEXT);
INSERT INTO tblDefect SELECT i, whole(1,290), pick('Bird Nest','Cracked Pot','Tar Buildup','Loose Cowl'), pick('Low','Medium','High'), whole(4,90)*10, pick('Yes','No') FROM n LIMIT 110;
