-- A garden maintenance firm, with camel-case names. No stored total.
CREATE TABLE households (householdId INTEGER PRIMARY KEY, firstName TEXT, lastName TEXT, suburb TEXT, lawnArea INTEGER, joinedOn DATE, zoneId INTEGER REFERENCES zones(zoneId));
CREATE TABLE zones (zoneId INTEGER PRIMARY KEY, zoneName TEXT);
INSERT INTO zones SELECT i, nth(i,'Coast','Hills','Plains') FROM n WHERE i<=3;
INSERT INTO households SELECT i, CASE WHEN i=3 THEN 'Colleen' ELSE first_name() END, CASE WHEN i=3 THEN 'Pratt' ELSE last_name() END, nth(i,'Glenelg','Stirling','Gawler','Brighton','Belair','Virginia'), 10*whole(5,80), day('2019-01-01','2021-12-01'), 1+(i-1)%3 FROM n WHERE i<=48;
CREATE TABLE gardeners (gardenerId INTEGER PRIMARY KEY, gardenerName TEXT, suburb TEXT, bornOn DATE, hiredOn DATE, hourlyPay REAL, foremanId INTEGER REFERENCES gardeners(gardenerId));
INSERT INTO gardeners SELECT i, nth(i,'Bruce Hay','Kylie Marsh','Ned Frost','Tahlia Reed','Mick Dale','Skye Moss','Lachlan Birch','Jo Field'), nth(i,'Belair','Gawler','Unley'), day('1970-01-01','2002-01-01'), day('2019-01-01','2021-12-01'), amount(26,40), CASE WHEN i>4 THEN 2 WHEN i>1 THEN 1 END FROM n WHERE i<=8;
CREATE TABLE services (serviceId INTEGER PRIMARY KEY, serviceName TEXT, serviceKind TEXT, standardRate REAL, materialCost REAL, typicalMinutes INTEGER);
INSERT INTO services SELECT i, nth(i,'Mowing','Hedge Trim','Weeding','Aeration','Pruning','Mulching','Fertilising','Stump Grinding','Planting','Top Dressing','Tree Felling','Pond Clean'), nth(i,'Lawn','Trees','Beds'), amount(50,110), amount(3,30), 15*whole(2,10) FROM n WHERE i<=12;
CREATE TABLE utes (uteId INTEGER PRIMARY KEY, rego TEXT, make TEXT, purchasePrice REAL);
INSERT INTO utes SELECT i, 'S'||(400+i*7)||'LC', nth(i,'Ford','Toyota','Isuzu'), 1000*whole(25,55) FROM n WHERE i<=8;
CREATE TABLE visits (visitId INTEGER PRIMARY KEY, visitDate DATE, householdId INTEGER REFERENCES households(householdId), gardenerId INTEGER REFERENCES gardeners(gardenerId), uteId INTEGER REFERENCES utes(uteId), travelKm REAL, bookedVia TEXT);
INSERT INTO visits SELECT i, day('2022-01-01','2024-12-31'), whole(1,43), whole(2,8), whole(1,5), amount(2,40), pick('Phone','Online','Online') FROM n WHERE i<=170;
CREATE TABLE visitCharges (chargeId INTEGER PRIMARY KEY, visitId INTEGER REFERENCES visits(visitId), serviceId INTEGER REFERENCES services(serviceId), hours REAL, rate REAL);
INSERT INTO visitCharges SELECT i, CASE WHEN i<=170 THEN i ELSE whole(1,170) END, whole(1,9), 0.5*whole(1,6), 5*whole(9,20) FROM n WHERE i<=350;
