-- A narrowboat hire firm's bases, boats, guests, cruises and extras.
CREATE TABLE Base (BaseCode TEXT PRIMARY KEY, BaseName TEXT, Canal TEXT, Moorings INTEGER);
INSERT INTO Base VALUES ('BR','Braunston','Grand Union',14),('TR','Trevor','Llangollen',9),('HE','Heyford','Oxford',11),('NA','Napton','Oxford',6);
CREATE TABLE Boat (BoatNo INTEGER PRIMARY KEY, BoatName TEXT, Berths INTEGER, LengthFt INTEGER, Launched INTEGER, WeeklyPrice REAL, DogsAllowed TEXT, HomeBase TEXT REFERENCES Base(BaseCode));
INSERT INTO Boat SELECT i, nth(i,'Kingfisher','Heron','Moorhen','Otter','Teal','Dabchick','Curlew','Vole','Grebe','Mallard','Bittern'), nth(i,4,6,2,8), 40+i*7%31, 1998+i*5%27, whole(70,210)*10, nth(i,'Yes','No'), nth(i,'BR','TR','HE') FROM n LIMIT 11;
CREATE TABLE Guest (GuestNo INTEGER PRIMARY KEY, GuestName TEXT, Country TEXT, Email TEXT, HeardVia TEXT);
INSERT INTO Guest SELECT i, CASE i WHEN 1 THEN 'Prue Scales' WHEN 2 THEN 'Gerrit Smit' ELSE person() END, nth(i,'England','Netherlands','England','Australia','Scotland'), CASE WHEN i%6 THEN 'afloat'||i||'@example.com' END, pick('Friend','Magazine','Google') FROM n LIMIT 70;
CREATE TABLE Cruise (CruiseNo INTEGER PRIMARY KEY, GuestNo INTEGER REFERENCES Guest(GuestNo), BoatNo INTEGER REFERENCES Boat(BoatNo), FromBase TEXT REFERENCES Base(BaseCode), ToBase TEXT REFERENCES Base(BaseCode), StartDate DATE, Nights INTEGER, Adults INTEGER, Children INTEGER, HirePrice REAL, BalanceDue REAL, DieselLitres INTEGER);
INSERT INTO Cruise SELECT i, CASE WHEN i<5 THEN i%2+1 ELSE whole(1,65) END, whole(1,10), pick('BR','TR','HE'), pick('BR','TR','HE','NA'), day('2023-04-01','2025-06-01'), pick(3,4,7,7,14), whole(1,5), pick(0,0,1,2,3), whole(45,320)*10, pick(0,0,0,0,150,400), whole(20,160) FROM n LIMIT 210;
UPDATE Cruise SET ToBase=FromBase WHERE CruiseNo%3;
CREATE TABLE Extra (ExtraNo INTEGER PRIMARY KEY, ExtraName TEXT, Charge REAL);
INSERT INTO Extra VALUES (1,'Welcome Hamper',38),(2,'Bicycle',25),(3,'Parking',15),(4,'Coal Bag',12),(5,'Fishing Rod',10);
CREATE TABLE CruiseExtra (CruiseNo INTEGER REFERENCES Cruise(CruiseNo), ExtraNo INTEGER REFERENCES Extra(ExtraNo), Qty INTEGER, PRIMARY KEY (CruiseNo, ExtraNo));
INSERT OR IGNORE INTO CruiseExtra SELECT (i-1)%150+1, whole(1,4), whole(1,3) FROM n LIMIT 230;
