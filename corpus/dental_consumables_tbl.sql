-- A dental supplies house, with legacy table names.
CREATE TABLE tblMfr (MfrID INTEGER PRIMARY KEY, MfrName TEXT, MfrCountry TEXT);
INSERT INTO tblMfr VALUES (1,'Dentora','Switzerland'),(2,'Kanpo','Korea'),(3,'Bright Medical','USA'),(4,'Alpina','Switzerland');
CREATE TABLE tblProdGroup (GroupID INTEGER PRIMARY KEY, GroupDesc TEXT);
INSERT INTO tblProdGroup VALUES (1,'Restorative'),(2,'Disposables'),(3,'Anaesthetics'),(4,'Hygiene');
CREATE TABLE tblProd (ProdID INTEGER PRIMARY KEY, ProdDesc TEXT, GroupID INTEGER REFERENCES tblProdGroup, MfrID INTEGER REFERENCES tblMfr, PackSize INTEGER, ListPrc REAL, StdCost REAL, QtyOnHand INTEGER, QtyAllocated INTEGER, RxOnly TEXT);
INSERT INTO tblProd SELECT i, nth(i,'Composite','Nitrile Gloves','Lidocaine','Floss','Etching Gel','Face Masks','Articaine','Prophy Paste','Matrix Bands','Bibs','Numbing Gel','Mouthwash'), nth(i,1,2,3,4), whole(1,4), pick(10,50,100), amount(15,90), amount(3,14), nth(i,150,600,20,0,75), whole(0,90), nth(i,'N','N','Y','N') FROM n LIMIT 12;
CREATE TABLE tblEmp (EmpID INTEGER PRIMARY KEY, EmpFName TEXT, EmpLName TEXT, JobTitle TEXT, EmpCity TEXT, MgrID INTEGER REFERENCES tblEmp, HireDt DATE, AnnualSal REAL);
INSERT INTO tblEmp SELECT i, nth(i,'Joan','Luc','Amira','Doug','Shay','Petra'), last_name(), nth(i,'Sales Director','Territory Manager','Territory Manager','Inside Sales','Inside Sales','Inside Sales'), nth(i,'Toronto','Montreal','Calgary'), nth(i,NULL,1,1,2,3,3), day('2014-01-01','2023-12-01'), whole(45,120)*1000 FROM n LIMIT 6;
CREATE TABLE tblPractice (PracID INTEGER PRIMARY KEY, PracName TEXT, PrincipalDentist TEXT, PracCity TEXT, Prov TEXT, NumChairs INTEGER, ActiveYN TEXT);
INSERT INTO tblPractice SELECT i, nth(i,'Maple','Lakeside','Summit','Riverbend','Parkdale')||' '||nth(i,'Dental','Smiles','Orthodontics','Clinic'), person(), nth(i,'Toronto','Montreal','Calgary','Ottawa'), nth(i,'Ontario','Quebec','Alberta','Ontario'), whole(1,12), nth(i,'Y','Y','Y','Y','Y','N') FROM n LIMIT 20;
CREATE TABLE tblInvHdr (InvNo INTEGER PRIMARY KEY, PracID INTEGER REFERENCES tblPractice, EmpID INTEGER REFERENCES tblEmp, InvDt DATE, DueDt DATE, PaidDt DATE, FrtAmt REAL);
INSERT INTO tblInvHdr SELECT i, whole(1,19), whole(2,6), day('2023-09-01','2025-05-01'), NULL,NULL, amount(5,45) FROM n LIMIT 120;
UPDATE tblInvHdr SET DueDt=date(InvDt,'+30 days'), PaidDt=CASE WHEN chance(0.85) THEN date(InvDt,'+'||whole(5,44)||' days') END;
CREATE TABLE tblInvDtl (InvNo INTEGER REFERENCES tblInvHdr, ProdID INTEGER REFERENCES tblProd, QtySold INTEGER, UnitPrc REAL);
INSERT INTO tblInvDtl SELECT i%120+1, whole(1,11), whole(1,20), amount(14,85) FROM n LIMIT 200;
