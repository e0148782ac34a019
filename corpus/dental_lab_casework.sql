-- A dental laboratory that makes crowns and dentures for practices, with prefixed names.
CREATE TABLE tPractice (pcID INTEGER PRIMARY KEY, pcName TEXT, pcTown TEXT, pcPrivate INTEGER, pcOwing REAL);
INSERT INTO tPractice VALUES (1,'Smile Studio','Harrogate',1,1840),(2,'Kirk Street Dental','Ripon',0,0),(3,'Pearl Clinic','Harrogate',1,620),(4,'Westgate Dental','Thirsk',0,2950),(5,'Abbey Smiles','Ripon',1,0);
CREATE TABLE tDentist (dnID INTEGER PRIMARY KEY, dnName TEXT, dnPractice INTEGER REFERENCES tPractice(pcID), dnEmail TEXT);
INSERT INTO tDentist SELECT i, nth(i,'Dr Lakhani','Dr Moffat','Dr Nowak','Dr Osei','Dr Price','Dr Quill','Dr Rahman','Dr Stead','Dr Toms'), (i-1)%5+1, CASE WHEN i%4 THEN 'dentist'||i||'@mail.example' END FROM n LIMIT 9;
CREATE TABLE tAppliance (apID INTEGER PRIMARY KEY, apDesc TEXT, apMaterial TEXT, apFee REAL, apMatCost REAL, apStdDays INTEGER, apRemovable INTEGER);
INSERT INTO tAppliance VALUES (1,'Gold Crown','Gold',240,130,8,0),(2,'Zirconia Crown','Zirconia',120,22,6,0),(3,'Full Denture','Acrylic',210,30,15,1),(4,'Partial Denture','Chrome',290,48,14,1),(5,'Veneer','Porcelain',135,18,9,0),(6,'Night Guard','Acrylic',55,6,4,1),(7,'Bridge','Zirconia',340,64,12,0);
CREATE TABLE tTech (teID INTEGER PRIMARY KEY, teName TEXT, teBench TEXT, teQualified INTEGER);
INSERT INTO tTech VALUES (1,'Ivo Marek','Ceramics',1999),(2,'Sal Brook','Prosthetics',2008),(3,'Hye Jin','Ceramics',2017),(4,'Ned Wray','Plaster',2023);
CREATE TABLE tCase (caID INTEGER PRIMARY KEY, caDentist INTEGER REFERENCES tDentist(dnID), caAppliance INTEGER REFERENCES tAppliance(apID), caMadeBy INTEGER REFERENCES tTech(teID), caInspBy INTEGER REFERENCES tTech(teID), caRemakeOf INTEGER REFERENCES tCase(caID), caPatient TEXT, caShade TEXT, caUnits INTEGER, caIn DATE, caWanted DATE, caOut DATE, caInvoiced REAL, caDigitalScan INTEGER);
INSERT INTO tCase SELECT i, whole(1,8), whole(1,7), whole(1,4), whole(1,2), CASE WHEN i%12=0 THEN i-10 END, CASE i WHEN 5 THEN 'Ethel Banks' ELSE person() END, pick('A1','A2','A3','B1',NULL), whole(1,4), day('2024-01-01','2025-05-28'), NULL, NULL, whole(5,90)*10, chance(.45) FROM n LIMIT 180;
UPDATE tCase SET caWanted=date(caIn,'+12 days'), caOut=CASE WHEN caID%13 THEN date(caIn,'+'||whole(3,16)||' days') END;
