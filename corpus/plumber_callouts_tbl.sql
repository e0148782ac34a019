-- A plumbing and heating firm's old Access database: customers, boilers, engineers, jobs and parts fitted.
CREATE TABLE tblEngineer (EngID INTEGER PRIMARY KEY, EngName TEXT, Grade TEXT, GasSafe TEXT, HrlyRate REAL, VanReg TEXT);
INSERT INTO tblEngineer VALUES (1,'Barry Stubbs','Senior','Y',68,'YD19 KLM'),(2,'Nadia Karim','Senior','Y',72,'YG22 PRT'),(3,'Col Whitaker','Qualified','N',55,'YA68 BBC'),(4,'Errol Grant','Qualified','Y',58,'YH21 TTS'),(5,'Josh Lamb','Apprentice','N',28,NULL),(6,'Tess Oduya','Apprentice','N',26,NULL);
CREATE TABLE tblCust (CustID INTEGER PRIMARY KEY, CustName TEXT, Postcode TEXT, CustType TEXT, CarePlan TEXT);
INSERT INTO tblCust SELECT i, CASE WHEN i<4 THEN nth(i,'Edna Birtles','Crown Lettings','Hilltop Nursery') ELSE person() END, pick('S6','S7','S10','S11')||' '||whole(1,9)||pick('AB','QT','LR'), CASE WHEN i<4 THEN nth(i,'Homeowner','Landlord','Commercial') ELSE pick('Homeowner','Homeowner','Landlord') END, pick('Y','N','N') FROM n LIMIT 60;
CREATE TABLE tblBoiler (BoilerID INTEGER PRIMARY KEY, CustID INTEGER REFERENCES tblCust(CustID), Make TEXT, OutputKW INTEGER, FitDate DATE, WarrantyEnd DATE);
INSERT INTO tblBoiler SELECT i, 1+(i-1)%50, pick('Worcester Bosch','Vaillant','Baxi','Ideal'), pick(24,28,30,35,42), day('2008-01-01','2025-03-01'), NULL FROM n LIMIT 62;
UPDATE tblBoiler SET WarrantyEnd=date(FitDate,'+'||pick(5,7,10)||' years');
CREATE TABLE tblJob (JobNo INTEGER PRIMARY KEY, CustID INTEGER REFERENCES tblCust(CustID), LeadEngID INTEGER REFERENCES tblEngineer(EngID), MateEngID INTEGER REFERENCES tblEngineer(EngID), JobType TEXT, Emergency TEXT, CalledAt DATETIME, ArrivedAt DATETIME, LabourHrs REAL, LabourChg REAL, CalloutChg REAL, Paid TEXT);
INSERT INTO tblJob SELECT i, whole(1,56), whole(1,4), pick(NULL,NULL,5,5,6), pick('Leak','Leak','Blocked Drain','Boiler Service','No Heating','Bathroom Fit'), pick('Y','N','N'), moment('2023-06-01','2025-06-13'), NULL, whole(1,16)/2.0, 0, pick(0,45,45,95), pick('Y','Y','Y','Y','N') FROM n LIMIT 340;
UPDATE tblJob SET ArrivedAt=datetime(CalledAt,'+'||CASE Emergency WHEN 'Y' THEN whole(25,240) ELSE whole(200,2800) END||' minutes'), LabourChg=LabourHrs*(SELECT HrlyRate FROM tblEngineer WHERE EngID=LeadEngID);
CREATE TABLE tblPart (PartID INTEGER PRIMARY KEY, PartDesc TEXT, TradeCost REAL, QtyInStock INTEGER, MinStock INTEGER);
INSERT INTO tblPart VALUES (1,'Diverter Valve',48,3,4),(2,'Circulating Pump',92,5,2),(3,'Radiator Valve',11,30,12),(4,'Mixer Tap',39,1,3),(5,'Thermostat',55,8,4),(6,'Waste Trap',4.5,22,10),(7,'Heat Exchanger',160,0,1),(8,'Macerator',310,1,0);
CREATE TABLE tblJobPart (JobPartID INTEGER PRIMARY KEY, JobNo INTEGER REFERENCES tblJob(JobNo), PartID INTEGER REFERENCES tblPart(PartID), Qty INTEGER, SellPrice REAL);
INSERT INTO tblJobPart SELECT i, 1+i%280, whole(1,7), pick(1,1,2,4), 0 FROM n LIMIT 380;
UPDATE tblJobPart SET SellPrice=round(pick(1.2,1.35,1.5)*(SELECT TradeCost FROM tblPart p WHERE p.PartID=tblJobPart.PartID),2);
