-- An animal rescue charity's shelters, animals, carers, foster stays and adoptions.
CREATE TABLE Shelters (ShelterID INTEGER PRIMARY KEY, ShelterName TEXT, County TEXT, Pens INTEGER);
INSERT INTO Shelters VALUES (1,'Foxhollow','Kent',40),(2,'Seaview','Sussex',18),(3,'Brook End','Kent',25),(4,'Larch Farm','Surrey',30);
CREATE TABLE People (PersonID INTEGER PRIMARY KEY, FullName TEXT, Phone TEXT, HomeType TEXT, HasGarden TEXT, HomeCheckPassed TEXT);
INSERT INTO People SELECT i, CASE i WHEN 1 THEN 'Maureen Tate' WHEN 2 THEN 'Dev Kapoor' ELSE person() END, '01632 960'||(100+i), pick('house','house','flat','farm'), pick('Yes','Yes','No'), pick('Yes','Yes','Yes','Yes','No') FROM n LIMIT 90;
CREATE TABLE Animals (AnimalID INTEGER PRIMARY KEY, PetName TEXT, Species TEXT, Sex TEXT, BornOn DATE, WeightKg REAL, ShelterID INTEGER REFERENCES Shelters, ArrivedOn DATE, IntakeReason TEXT, Neutered TEXT, GoodWithKids TEXT, VetBills REAL);
INSERT INTO Animals SELECT i, CASE i WHEN 1 THEN 'Biscuit' WHEN 2 THEN 'Marmalade' ELSE pick('Bella','Max','Luna','Pip','Rocky','Willow','Smudge','Alfie','Poppy','Ziggy','Nala','Bruno') END, nth(i,'dog','cat','cat','dog','rabbit','ferret','cat'), pick('male','female'), day('2010-01-01','2022-12-01'), amount(1,7), whole(1,3), day('2023-01-01','2025-06-10'), pick('stray','stray','owner surrender','cruelty case','owner died'), pick('Yes','Yes','No'), pick('Yes','No',NULL), pick(0,amount(30,300),amount(100,2200)) FROM n LIMIT 240;
UPDATE Animals SET WeightKg=amount(4,45) WHERE Species='dog';
UPDATE Animals SET ArrivedOn='2024-02-12' WHERE AnimalID<3;
CREATE TABLE FosterStays (StayID INTEGER PRIMARY KEY, AnimalID INTEGER REFERENCES Animals, CarerID INTEGER REFERENCES People, StartedOn DATE, Nights INTEGER, NightlyAllowance REAL);
INSERT INTO FosterStays SELECT NULL, AnimalID, (AnimalID-1)%11+1, date(ArrivedOn,'+3 days'), whole(2,40), pick(2,3.5,5) FROM Animals WHERE ArrivedOn<'2025-05-01' AND (AnimalID<3 OR chance(0.45));
CREATE TABLE Adoptions (AdoptionID INTEGER PRIMARY KEY, AnimalID INTEGER REFERENCES Animals, AdopterID INTEGER REFERENCES People, AdoptedOn DATE, Fee REAL, ExtraDonation REAL, Returned INTEGER);
INSERT INTO Adoptions SELECT NULL, AnimalID, CASE WHEN AnimalID<3 THEN AnimalID ELSE whole(1,80) END, date(ArrivedOn,'+'||whole(44,160)||' days'), CASE Species WHEN 'dog' THEN pick(150,220) WHEN 'cat' THEN pick(70,95) ELSE 35 END, pick(0,0,10,25,100), chance(0.09) FROM Animals WHERE AnimalID<3 OR chance(0.78);
DELETE FROM Adoptions WHERE AdoptedOn>'2025-06-15';
