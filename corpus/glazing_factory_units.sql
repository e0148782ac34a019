-- A double glazing firm's surveys, orders and windows, with prefixed names.
CREATE TABLE gzEmp (emNo INTEGER PRIMARY KEY, emNm TEXT, emJob TEXT, emBasic REAL, emCommPct REAL);
INSERT INTO gzEmp VALUES (1,'Vince Gold','Sales',18000,8),(2,'Tracy Webb','Sales',21000,6),(3,'Kam Singh','Sales',19500,7),(4,'Lee Putty','Fitter',31000,0),(5,'Jon Sash','Fitter',33500,0),(6,'Ola Nowak','Fitter',29000,0);
CREATE TABLE gzHome (hmNo INTEGER PRIMARY KEY, hmOwner TEXT, hmTown TEXT, hmStyle TEXT, hmLeadSrc TEXT, hmListedYN TEXT);
INSERT INTO gzHome SELECT i, CASE i WHEN 1 THEN 'Maud Ellery' ELSE person() END, pick('Basildon','Rayleigh','Maldon'), pick('Terrace','Semi','Detached','Bungalow'), pick('Doorstep','Website','Showroom'), pick('N','N','N','Y') FROM n LIMIT 64;
CREATE TABLE gzOrder (odNo INTEGER PRIMARY KEY, odHome INTEGER REFERENCES gzHome(hmNo), odSoldBy INTEGER REFERENCES gzEmp(emNo), odFittedBy INTEGER REFERENCES gzEmp(emNo), odSigned DATE, odFitted DATE, odListVal REAL, odAgreedVal REAL, odDeposit REAL, odFinanceYN TEXT, odSnags INTEGER);
INSERT INTO gzOrder SELECT i, (i-1)%56+1, whole(1,3), CASE WHEN i%8 THEN whole(4,6) END, day('2024-01-01','2025-04-01'), NULL, whole(15,140)*100, 0, pick(0,250,500,1000), pick('Y','N','N'), pick(0,0,1,3) FROM n LIMIT 75;
UPDATE gzOrder SET odAgreedVal=odListVal*pick(1,.9,.75,.6), odFitted=CASE WHEN odFittedBy THEN date(odSigned,'+'||whole(18,72)||' days') END;
CREATE TABLE gzUnit (unNo INTEGER PRIMARY KEY, unOrder INTEGER REFERENCES gzOrder(odNo), unRoom TEXT, unFrame TEXT, unFinish TEXT, unWidthMm INTEGER, unHeightMm INTEGER, unPanes INTEGER, unFrostedYN TEXT, unMakeCost REAL);
INSERT INTO gzUnit SELECT i, (i-1)%75+1, pick('Kitchen','Lounge','Bathroom','Bedroom'), pick('PVC','PVC','Timber','Aluminium'), pick('White','Grey','Oak'), whole(5,24)*100, whole(6,18)*100, pick(2,2,3), pick('Y','N','N'), amount(70,520) FROM n LIMIT 190;
