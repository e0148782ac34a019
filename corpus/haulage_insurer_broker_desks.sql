-- A commercial insurance broker's branches, agents and the policies that they sell.
CREATE TABLE Policies (PolicyNo TEXT PRIMARY KEY, HolderKey INTEGER REFERENCES Policyholders(HolderKey), SoldBy INTEGER REFERENCES Agents(AgentKey), Line TEXT, SaleDate DATE, PaymentDue DATE, PaymentReceived DATE, Premium REAL, SumInsured REAL, Excess REAL, Commission REAL);
INSERT INTO Policies SELECT 'P'||(7000+i), whole(1,45), whole(2,26), pick('Fleet','Cargo','Liability','Property'), day('2022-01-01','2025-05-31'), NULL, NULL, whole(8,120)*100, whole(10,200)*10000, pick(250,500,1000), amount(80,900) FROM n LIMIT 240;
UPDATE Policies SET PaymentDue=date(SaleDate,'+14 days'), PaymentReceived=CASE WHEN chance(0.9) THEN date(SaleDate,'+'||whole(0,25)||' days') END;
CREATE TABLE Agents (AgentKey INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, City TEXT, Country TEXT, HireDate DATE, BirthDate DATE, Salary REAL, BranchKey INTEGER REFERENCES Branches(BranchKey), ManagedBy INTEGER REFERENCES Agents(AgentKey));
INSERT INTO Agents SELECT i, CASE WHEN i<9 THEN nth(i,'Marta','Wim','Lotte','Pascal','Femke','Yves','Sanne','Dirk') ELSE first_name() END, CASE WHEN i<9 THEN nth(i,'Smit','Peeters','Visser','Thill','Bos','Maes','Kok','Jonker') ELSE last_name() END, nth(i,'Breda','Leuven','Delft'), nth(i,'Netherlands','Belgium','Netherlands'), day('2018-01-01','2021-12-31'), day('1966-01-01','1998-01-01'), whole(36,98)*1000, CASE WHEN i BETWEEN 2 AND 5 THEN i-1 ELSE whole(1,4) END, CASE WHEN i=1 THEN NULL WHEN i<6 THEN 1 ELSE 2+i%4 END FROM n LIMIT 30;
CREATE TABLE Branches (BranchKey INTEGER PRIMARY KEY, BranchName TEXT, BranchManager INTEGER REFERENCES Agents(AgentKey), PremisesKey INTEGER REFERENCES Premises(PremisesKey));
INSERT INTO Branches VALUES (1,'Docklands',2,1),(2,'Central',3,2),(3,'Airport',4,3),(4,'Ring Road',5,1);
CREATE TABLE Premises (PremisesKey INTEGER PRIMARY KEY, Street TEXT, City TEXT, Country TEXT, Rent REAL);
INSERT INTO Premises VALUES (1,'Kade 4','Rotterdam','Netherlands',90000),(2,'Meir 18','Antwerp','Belgium',72000),(3,'Rue Haute 7','Liege','Belgium',41000);
CREATE TABLE Policyholders (HolderKey INTEGER PRIMARY KEY, Company TEXT, City TEXT, Country TEXT, Employees INTEGER, JoinDate DATE);
INSERT INTO Policyholders SELECT i, nth(i,'Atlas','Baltic','Comet','Drake','Eagle','Ferro','Globe')||' '||nth(i,'Haulage','Freight','Movers','Couriers','Tankers','Coaches','Barges','Express'), nth(i,'Utrecht','Bruges','Aachen','Venlo'), nth(i,'Netherlands','Belgium','Germany','Netherlands'), whole(4,400), day('2018-01-01','2021-12-31') FROM n LIMIT 50;
CREATE TABLE SalaryHistory (AgentKey INTEGER REFERENCES Agents(AgentKey), Salary REAL, ValidFrom DATE, ValidTo DATE);
INSERT INTO SalaryHistory SELECT AgentKey, Salary-(3-i)*whole(1,3)*1000, (2021+i)||'-01-01', (2021+i)||'-12-31' FROM Agents, n WHERE i<3 AND AgentKey<22;
CREATE TABLE FormerBranchManagers (BranchKey INTEGER REFERENCES Branches(BranchKey), AgentKey INTEGER REFERENCES Agents(AgentKey), SteppedDown DATE);
INSERT INTO FormerBranchManagers SELECT 1+i%4, 5+i, day('2022-01-01','2024-12-31') FROM n LIMIT 8;
