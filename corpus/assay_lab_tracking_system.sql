-- A testing laboratory's system: labs, scientists, clients' specimens and the assays run on instruments.
CREATE TABLE Labs (LabID INTEGER PRIMARY KEY, LabName TEXT, City TEXT, HeadScientistID INTEGER REFERENCES Scientists(ScientistID), AnnualBudget REAL);
INSERT INTO Labs SELECT i, nth(i,'Microbiology','Trace Metals','Genomics','Toxicology','Organics','Allergens'), nth(i,'Leiden','Ghent','Aarhus'), i, whole(200,900)*1000 FROM n LIMIT 6;
CREATE TABLE Scientists (ScientistID INTEGER PRIMARY KEY, Name TEXT, Grade TEXT, LabID INTEGER REFERENCES Labs(LabID), MentorID INTEGER REFERENCES Scientists(ScientistID), Salary REAL, HireDate DATE);
INSERT INTO Scientists SELECT i, nth(i,'Anouk','Bram','Carys','Dmitri','Eva')||' '||nth(i,'Smit','Claes','Holm','Iyer','Jonker','Krol'), CASE WHEN i<7 THEN 'principal' ELSE pick('senior','junior','junior') END, (i-1)%6+1, CASE WHEN i>1 THEN (i+2)/4 END, whole(38,95)*1000, day('2012-01-01','2020-12-31') FROM n LIMIT 28;
CREATE TABLE Clients (ClientID INTEGER PRIMARY KEY, ClientName TEXT, Industry TEXT, City TEXT);
INSERT INTO Clients SELECT i, nth(i,'Delta Dairy','Aqua Noord','Medivant','Polder Foods','Clearbrook','Zenapharm','Oat and Co','Rivermouth','Curalis','Bakehaus'), nth(i,'food','water','pharma'), pick('Leiden','Utrecht','Bruges') FROM n LIMIT 10;
CREATE TABLE Specimens (SpecimenID INTEGER PRIMARY KEY, Barcode TEXT, ClientID INTEGER REFERENCES Clients(ClientID), ParentSpecimenID INTEGER REFERENCES Specimens(SpecimenID), Matrix TEXT, VolumeMl REAL, CollectedDate DATE, ReceivedDate DATE);
INSERT INTO Specimens SELECT i, 'SP'||(1000+i), whole(1,9), CASE WHEN i>120 THEN i%10+1 END, pick('liquid','powder','swab','tissue'), amount(1,250), day('2021-01-01','2024-10-01'), NULL FROM n LIMIT 150;
UPDATE Specimens SET ReceivedDate=date(CollectedDate,'+'||whole(0,9)||' days');
CREATE TABLE Instruments (InstrumentID INTEGER PRIMARY KEY, Model TEXT, Manufacturer TEXT, LabID INTEGER REFERENCES Labs(LabID), PurchasePrice REAL, PurchaseDate DATE, LastCalibrated DATE);
INSERT INTO Instruments SELECT i, nth(i,'Spectra','Cycler','Chroma')||' '||(i*100), pick('Veltron','Oxbow','Kanto'), (i-1)%6+1, whole(20,200)*1000, day('2017-01-01','2020-12-31'), day('2023-01-01','2024-12-01') FROM n LIMIT 14;
CREATE TABLE Assays (AssayID INTEGER PRIMARY KEY, SpecimenID INTEGER REFERENCES Specimens(SpecimenID), InstrumentID INTEGER REFERENCES Instruments(InstrumentID), PerformedBy INTEGER REFERENCES Scientists(ScientistID), ReviewedBy INTEGER REFERENCES Scientists(ScientistID), Method TEXT, Result TEXT, Charge REAL, ReagentCost REAL, RunMinutes INTEGER, DueDate DATE, CompletedDate DATE);
INSERT INTO Assays SELECT i, whole(1,142), whole(1,12), whole(3,25), whole(1,9), pick('PCR','HPLC','ELISA','culture'), pick('pass','pass','pass','fail','inconclusive'), amount(60,420), amount(5,70), whole(15,300), NULL, NULL FROM n LIMIT 400;
UPDATE Assays SET DueDate=(SELECT date(ReceivedDate,'+14 days') FROM Specimens s WHERE s.SpecimenID=Assays.SpecimenID);
UPDATE Assays SET CompletedDate=date(DueDate,whole(-12,8)||' days');
