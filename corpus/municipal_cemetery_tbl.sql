-- A council's cemeteries, graves and burials, with prefixed names.
CREATE TABLE tblCemetery (cemID INTEGER PRIMARY KEY, cemName TEXT, cemWard TEXT, cemAcres REAL, cemYearOpened INTEGER, cemHasChapel TEXT);
INSERT INTO tblCemetery VALUES (1,'Elm Lane','North',14,1872,'Yes'),(2,'St Judes','Central',4.5,1841,'Yes'),(3,'Meadowbank','South',22,1968,'No'),(4,'Quarry Hill','North',9,1925,'No'),(5,'Woodland Rest','East',17,2009,'Yes');
CREATE TABLE tblUndertaker (undID INTEGER PRIMARY KEY, undFirm TEXT, undTown TEXT, undEmail TEXT, undOnAccount INTEGER);
INSERT INTO tblUndertaker VALUES (1,'Harker & Sons','Denby','office@harker.example',1),(2,'Lily Funerals','Oakham',NULL,0),(3,'Pryce & Sons','Denby','hello@pryce.example',1),(4,'Evergreen','Marlow','info@evergreen.example',1),(5,'Noor Funeral Care','Oakham',NULL,0),(6,'Ashby Brothers','Marlow','ab@ashby.example',0);
CREATE TABLE tblGrave (grvID INTEGER PRIMARY KEY, grvCemID INTEGER REFERENCES tblCemetery(cemID), grvRef TEXT, grvType TEXT, grvOwner TEXT, grvBought DATE, grvLeaseEnds DATE, grvPrice REAL, grvSpacesLeft INTEGER, grvHeadstone INTEGER);
INSERT INTO tblGrave SELECT i, whole(1,5), nth(i,'A','B','C')||(100+i), pick('Lawn','Lawn','Vault','Ashes','Natural'), person(), day('1985-01-01','2022-12-01'), day('2025-07-01','2070-01-01'), whole(8,60)*50, whole(0,3), chance(.7) FROM n LIMIT 130;
CREATE TABLE tblStaff (stfID INTEGER PRIMARY KEY, stfName TEXT, stfGrade TEXT, stfSalary INTEGER);
INSERT INTO tblStaff SELECT i, nth(i,'Wilf Oakes','Mona Reid','Stan Petty','Ines Vidal','Col Hardy'), nth(i,'Sexton','Operative','Operative'), whole(22,36)*1000 FROM n LIMIT 5;
CREATE TABLE tblBurial (burID INTEGER PRIMARY KEY, burGrvID INTEGER REFERENCES tblGrave(grvID), burUndID INTEGER REFERENCES tblUndertaker(undID), burDugBy INTEGER REFERENCES tblStaff(stfID), burCheckedBy INTEGER REFERENCES tblStaff(stfID), burDeceased TEXT, burAge INTEGER, burDied DATE, burDate DATE, burFaith TEXT, burFee REAL, burResident INTEGER);
INSERT INTO tblBurial SELECT i, whole(1,120), whole(1,5), whole(1,5), pick(1,4), CASE i WHEN 9 THEN 'Edith Marsh' ELSE person() END, whole(38,103), day('2023-01-01','2025-05-25'), NULL, pick('Anglican','Catholic','Muslim','Humanist',NULL), whole(6,30)*50, chance(.75) FROM n LIMIT 170;
UPDATE tblBurial SET burDate=date(burDied,'+'||whole(2,20)||' days');
