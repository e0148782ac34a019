-- A new-car dealer group: showrooms, consultants, vehicles, buyers, deals and test drives.
CREATE TABLE Showroom (ShowroomID INTEGER PRIMARY KEY, ShowroomName TEXT, State TEXT, MonthlyRent REAL);
INSERT INTO Showroom VALUES (1,'Tucson Auto Mall','AZ',18500),(2,'Mesa East','AZ',14200),(3,'Reno Central','NV',16000),(4,'Boise Fairview','ID',9800),(5,'Provo','UT',11000);
CREATE TABLE Consultant (ConsultantID INTEGER PRIMARY KEY, FullName TEXT, ShowroomID INTEGER REFERENCES Showroom(ShowroomID), StartDate DATE, LeaveDate DATE, CommissionPct REAL);
INSERT INTO Consultant VALUES (1,'Dale Hutchins',1,'2015-05-04',NULL,2),(2,'Rocio Vega',1,'2020-08-17',NULL,1.5),(3,'Trent Okada',2,'2018-01-08','2025-03-31',1.75),(4,'Bev Lindqvist',3,'2012-11-26',NULL,2.25),(5,'Andre Cole',3,'2022-03-14',NULL,1.25),(6,'Nadia Farouk',4,'2021-07-06',NULL,1.5),(7,'Skip Malone',2,'2019-02-11','2025-05-15',1),(8,'Joy Tran',4,'2025-06-01',NULL,1);
CREATE TABLE Vehicle (VehicleID INTEGER PRIMARY KEY, VIN TEXT, Make TEXT, Model TEXT, ModelYear INTEGER, Powertrain TEXT, Color TEXT, MSRP REAL, DealerCost REAL, ArrivedOn DATE);
INSERT INTO Vehicle SELECT i, '5XY'||(7310000+i*37), nth(i,'Kia','Kia','Mazda','Mazda','Subaru','Subaru','Hyundai'), nth(i,'Sorento','Niro','CX-5','Miata','Outback','Forester','Kona'), whole(2023,2025), pick('Gas','Gas','Hybrid','Electric'), pick('White','Black','Red','Silver','Blue'), whole(250,520)*100, 0, day('2023-03-01','2025-03-01') FROM n LIMIT 240;
UPDATE Vehicle SET DealerCost=round(MSRP*amount(0.85,0.94));
CREATE TABLE Buyer (BuyerID INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, City TEXT, CreditScore INTEGER, Phone TEXT);
INSERT INTO Buyer SELECT i, first_name(), last_name(), pick('Tucson','Phoenix','Reno','Sparks','Boise'), whole(560,830), '555-'||whole(1000,9999) FROM n LIMIT 130;
CREATE TABLE Deal (DealID INTEGER PRIMARY KEY, VehicleID INTEGER REFERENCES Vehicle(VehicleID), BuyerID INTEGER REFERENCES Buyer(BuyerID), ConsultantID INTEGER REFERENCES Consultant(ConsultantID), DealDate DATE, SalePrice REAL, TradeInAllowance REAL, DocFee REAL, SalesTax REAL, PaidBy TEXT);
INSERT INTO Deal SELECT VehicleID, VehicleID, whole(1,115), whole(1,7), date(ArrivedOn,'+'||whole(3,105)||' days'), round(MSRP*amount(0.9,1.03)), pick(NULL,whole(20,180)*100), pick(299,399,499), round(MSRP*0.07), pick('Cash','Loan','Loan','Lease') FROM Vehicle LIMIT 190;
CREATE TABLE TestDrive (DriveID INTEGER PRIMARY KEY, VehicleID INTEGER REFERENCES Vehicle(VehicleID), BuyerID INTEGER REFERENCES Buyer(BuyerID), DrivenAt DATETIME, Minutes INTEGER);
INSERT INTO TestDrive SELECT i, whole(1,240), whole(1,130), moment('2024-01-01','2025-06-15'), whole(10,55) FROM n LIMIT 260;
