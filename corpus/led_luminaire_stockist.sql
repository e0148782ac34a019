-- A stockist of lamps and luminaires that sells to contractors.
CREATE TABLE dispatchNotes (noteId INTEGER PRIMARY KEY, accountId INTEGER REFERENCES accounts(accountId), takenBy INTEGER REFERENCES personnel(personId), haulierId INTEGER REFERENCES hauliers(haulierId), orderedAt DATE, dueAt DATE, dispatchedAt DATE, billingCity TEXT, billingState TEXT, haulageCharge REAL);
CREATE TABLE accounts (accountId INTEGER PRIMARY KEY, company TEXT, segment TEXT, signedUp DATE, creditDays INTEGER);
INSERT INTO accounts SELECT i, nth(i,'Koala','Wattle','Coral','Opal','Dingo','Banksia','Jarrah')||' '||nth((i+6)/7,'Electrical','Interiors','Fitouts','Projects','Homes'), nth((i+6)/7,'Electrician','Designer','Shopfitter','Builder','Builder'), day('2016-01-01','2020-12-31'), pick(14,30,60) FROM n LIMIT 35;
INSERT INTO dispatchNotes SELECT i, whole(1,32), whole(1,9), whole(1,8), day('2019-01-01','2022-12-15'), NULL, NULL, NULL, NULL, amount(10,120) FROM n LIMIT 150;
UPDATE dispatchNotes SET dueAt=date(orderedAt,'+7 days'), dispatchedAt=date(orderedAt,'+'||whole(1,11)||' days'), billingCity=nth(accountId,'Sydney','Geelong','Cairns','Newcastle','Hobart'), billingState=nth(accountId,'NSW','VIC','QLD','NSW','TAS');
CREATE TABLE hauliers (haulierId INTEGER PRIMARY KEY, haulierName TEXT, state TEXT);
INSERT INTO hauliers SELECT i, nth(i,'Roadrunner','Bluegum','Southern Star','Kestrel','Outback','Redline','Tasline','Metro Van'), nth(i,'NSW','VIC','QLD') FROM n LIMIT 8;
CREATE TABLE noteLines (noteId INTEGER REFERENCES dispatchNotes(noteId), lineNo INTEGER, fittingId INTEGER REFERENCES fittings(fittingId), pieces INTEGER, soldPrice REAL, discountRate REAL);
INSERT INTO noteLines SELECT CASE WHEN i<=150 THEN i WHEN i<=260 THEN i-150 ELSE i-260 END, CASE WHEN i<=150 THEN 1 WHEN i<=260 THEN 2 ELSE 3 END, whole(1,27), whole(1,30), amount(15,140), pick(0,0,.05,.12,.2) FROM n LIMIT 330;
CREATE TABLE fittings (fittingId INTEGER PRIMARY KEY, model TEXT, fittingType TEXT, brandId INTEGER REFERENCES brands(brandId), watts INTEGER, lumens INTEGER, shelfPrice REAL, piecesOnHand INTEGER, piecesOnOrder INTEGER);
INSERT INTO fittings SELECT i, nth(i,'Halo','Orb','Strata','Beam','Nook','Vega')||' '||((i+5)/6*100), nth(i,'Downlight','Pendant','Batten','Floodlight','Sconce','Downlight'), whole(1,8), whole(5,90), whole(4,80)*100, amount(18,160), whole(0,240), pick(0,40,100) FROM n LIMIT 30;
CREATE TABLE brands (brandId INTEGER PRIMARY KEY, brandName TEXT, city TEXT, state TEXT, stockedSince DATE);
INSERT INTO brands SELECT i, nth(i,'Lumora','Glimt','Solara','Brightway','Noctis','Aurel','Candela','Fotona'), nth(i,'Sydney','Perth','Geelong'), nth(i,'NSW','WA','VIC'), day('2015-01-01','2020-01-01') FROM n LIMIT 8;
CREATE TABLE personnel (personId INTEGER PRIMARY KEY, forename TEXT, surname TEXT, city TEXT, state TEXT, startedAt DATE, birthday DATE, teamId INTEGER REFERENCES teams(teamId));
INSERT INTO personnel SELECT i, CASE i WHEN 1 THEN 'Kylie' WHEN 2 THEN 'Shane' ELSE first_name() END, CASE i WHEN 1 THEN 'Doyle' WHEN 2 THEN 'Marr' ELSE last_name() END, nth(i,'Sydney','Geelong','Cairns'), nth(i,'NSW','VIC','QLD'), day('2015-01-01','2020-12-31'), day('1960-01-01','1998-01-01'), (i-1)%8+1 FROM n LIMIT 20;
CREATE TABLE teams (teamId INTEGER PRIMARY KEY, teamName TEXT, leaderId INTEGER REFERENCES personnel(personId));
INSERT INTO teams SELECT i, nth(i,'Showroom','Telesales','Tenders','Export','Field','Online','Key Accounts','Specification'), i FROM n LIMIT 8;
