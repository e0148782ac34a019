-- A motor insurer's drivers, policies, brokers and claims.
CREATE TABLE Brokers (BrokerID INTEGER PRIMARY KEY, BrokerName TEXT, CommissionRate REAL, OnlineOnly INTEGER);
INSERT INTO Brokers VALUES (1,'Keane & Sons',12.5,0),(2,'QuoteHound',8,1),(3,'Shannon Cover',11,0),(4,'ClickSure',7,1),(5,'Atlantic Risk',14,0);
CREATE TABLE Drivers (DriverID INTEGER PRIMARY KEY, DriverName TEXT, Gender TEXT, DateOfBirth DATE, LicensedSince DATE, County TEXT, PenaltyPoints INTEGER);
INSERT INTO Drivers SELECT i, CASE WHEN i<4 THEN nth(i,'Aoife Brennan','Declan Foy','Niamh Costello') ELSE person() END, CASE WHEN i<4 THEN nth(i,'F','M','F') ELSE pick('F','M') END, day('1948-01-01','2005-01-01'), NULL, pick('Dublin','Dublin','Cork','Galway','Kerry','Sligo'), pick(0,0,0,0,2,3,6,9) FROM n LIMIT 130;
UPDATE Drivers SET LicensedSince=date(DateOfBirth,'+'||whole(6400,6900)||' days');
CREATE TABLE Policies (PolicyNo INTEGER PRIMARY KEY, HolderID INTEGER REFERENCES Drivers(DriverID), NamedDriverID INTEGER REFERENCES Drivers(DriverID), BrokerID INTEGER REFERENCES Brokers(BrokerID), CoverType TEXT, CarMake TEXT, CarYear INTEGER, CarValue REAL, Premium REAL, Excess REAL, StartDate DATE, EndDate DATE);
INSERT INTO Policies SELECT 9000+i, (i-1)%120+1, CASE WHEN i<3 OR chance(0.35) THEN whole(121,130) END, whole(1,4), pick('Comprehensive','Comprehensive','Third Party','Fire and Theft'), pick('Toyota','Toyota','Volkswagen','Skoda','BMW','Hyundai','Tesla'), whole(2008,2023), whole(3,55)*1000, amount(380,2400), pick(150,300,500), day('2023-06-01','2025-01-15'), NULL FROM n LIMIT 220;
UPDATE Policies SET EndDate=date(StartDate,'+1 year');
CREATE TABLE Claims (ClaimNo INTEGER PRIMARY KEY, PolicyNo INTEGER REFERENCES Policies(PolicyNo), Cause TEXT, IncidentDate DATE, ReportedDate DATE, SettledDate DATE, AmountClaimed REAL, AmountPaid REAL, ClaimStatus TEXT, AtFault INTEGER, Handler TEXT);
INSERT INTO Claims SELECT i, CASE WHEN i<4 THEN 9000+i ELSE whole(9001,9220) END, pick('Collision','Collision','Windscreen','Theft','Flood','Vandalism'), NULL, NULL, NULL, amount(150,7000), 0, pick('Settled','Settled','Settled','Open','Declined'), chance(0.4), pick('Orla','Fintan','Magda') FROM n LIMIT 170;
UPDATE Claims SET IncidentDate=date((SELECT StartDate FROM Policies p WHERE p.PolicyNo=Claims.PolicyNo),'+'||whole(1,100)||' days');
UPDATE Claims SET ReportedDate=date(IncidentDate,'+'||pick(0,0,1,2,5,16)||' days');
UPDATE Claims SET SettledDate=date(ReportedDate,'+'||whole(3,34)||' days'), AmountPaid=round(AmountClaimed*pick(1,0.9,0.6),2) WHERE ClaimStatus='Settled';
