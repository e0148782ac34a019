-- Sells extinguishers and alarms; quotes become orders.
CREATE TABLE Customer (CustomerNumber INTEGER PRIMARY KEY, OrganisationName TEXT, PremisesType TEXT, BillingCity TEXT, ResponsiblePerson TEXT, HasServiceContract INTEGER);
INSERT INTO Customer SELECT i, nth(i,'Albion','Beech','Crown','Derwent','Elgar')||' '||nth(i,'Hotel','School','Logistics','Lodge'), nth(i,'Hospitality','Education','Warehouse','Care Home'), nth(i,'Worcester','Derby','Coventry'), person(), chance(0.5) FROM n LIMIT 20;
CREATE TABLE Office (OfficeCode INTEGER PRIMARY KEY, City TEXT, Phone TEXT);
INSERT INTO Office VALUES (1,'Derby','555-0131'),(2,'Gloucester','555-0177');
CREATE TABLE Surveyor (SurveyorNumber INTEGER PRIMARY KEY, SurveyorName TEXT, OfficeCode INTEGER REFERENCES Office, TeamLeaderNumber INTEGER REFERENCES Surveyor, ExFirefighter TEXT, AnnualTarget REAL);
INSERT INTO Surveyor VALUES (1,'Gordon Pyke',1,NULL,'Yes',60000),(2,'Shona Bright',2,1,'No',90000),(3,'Kemal Ates',1,1,'Yes',85000),(4,'Abi Stokes',2,2,'No',50000),(5,'Neil Varma',1,3,'No',45000);
CREATE TABLE Manufacturer (ManufacturerCode INTEGER PRIMARY KEY, ManufacturerName TEXT, Country TEXT);
INSERT INTO Manufacturer VALUES (1,'Ignex','Germany'),(2,'Sentinel','Ireland'),(3,'Redline','England');
CREATE TABLE Equipment (EquipmentCode INTEGER PRIMARY KEY, EquipmentName TEXT, EquipmentGroup TEXT, ManufacturerCode INTEGER REFERENCES Manufacturer, ListPrice REAL, BuyPrice REAL, WarrantyYears INTEGER, VanStock INTEGER, StoreStock INTEGER);
INSERT INTO Equipment SELECT i, nth(i,'Foam Extinguisher','Smoke Detector','Exit Light','Powder Extinguisher','Heat Detector','Assembly Sign','Fire Blanket','Alarm Panel','Evacuation Chair','Hose Reel','Call Point','Door Closer'), nth(i,'Firefighting','Detection','Escape'), whole(1,3), amount(30,300), amount(8,25), pick(1,2,5,10), nth(i,12,0,5,20), nth(i,140,60,0,25,9) FROM n LIMIT 12;
CREATE TABLE Quote (QuoteNumber INTEGER PRIMARY KEY, CustomerNumber INTEGER REFERENCES Customer, SurveyorNumber INTEGER REFERENCES Surveyor, IssuedDate DATE, DecisionDate DATE, Result TEXT, LabourCharge REAL);
INSERT INTO Quote SELECT i, whole(1,19), whole(1,5), day('2023-06-01','2025-05-15'), NULL, pick('Won','Won','Won','Lost','Lost','Pending'), whole(1,16)*45 FROM n LIMIT 115;
UPDATE Quote SET DecisionDate=date(IssuedDate,'+'||whole(1,30)||' days') WHERE Result<>'Pending';
CREATE TABLE QuoteLine (QuoteNumber INTEGER REFERENCES Quote, EquipmentCode INTEGER REFERENCES Equipment, Quantity INTEGER, QuotedPrice REAL);
INSERT INTO QuoteLine SELECT i%115+1, whole(1,11), whole(1,30), amount(26,280) FROM n LIMIT 200;
