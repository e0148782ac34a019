-- Delivers feed by the tonne to farms.
CREATE TABLE Mills (MillCode INTEGER PRIMARY KEY, MillName TEXT, County TEXT, CapacityTonnes INTEGER);
INSERT INTO Mills VALUES (1,'Weir Mill','Cumbria',9000),(2,'Dockside','Fife',15000),(3,'Vale Blends','Powys',4000);
CREATE TABLE Feeds (FeedCode INTEGER PRIMARY KEY, FeedName TEXT, ForAnimal TEXT, MillCode INTEGER REFERENCES Mills, ProteinPct REAL, FibrePct REAL, ListPerTonne REAL, CostPerTonne REAL, TonnesInSilo REAL, Organic TEXT);
INSERT INTO Feeds SELECT i, nth(i,'Dairy Nuts','Ewe Rolls','Layers Mash','Sow Cubes','Calf Starter','Lamb Creep','Chick Crumb','Weaner Pellets','Beef Finisher','Tup Mix','Broiler Pellets','Hog Grower'), nth(i,'Cattle','Sheep','Poultry','Pigs'), nth(i,1,2,3), whole(13,23), whole(3,12), whole(300,480), whole(190,280), nth(i,120,45,8,0,260), nth(i,'No','No','Yes') FROM n LIMIT 12;
CREATE TABLE Advisers (AdviserCode INTEGER PRIMARY KEY, AdviserName TEXT, HomeCounty TEXT, SeniorCode INTEGER REFERENCES Advisers, QualifiedYear INTEGER);
INSERT INTO Advisers VALUES (1,'Huw Parry','Powys',NULL,1998),(2,'Morag Bain','Fife',1,2006),(3,'Tom Relph','Cumbria',1,2012),(4,'Sian Rees','Powys',2,2021),(5,'Ailsa Kerr','Fife',2,NULL);
CREATE TABLE Farms (FarmCode INTEGER PRIMARY KEY, FarmName TEXT, Farmer TEXT, County TEXT, Acres INTEGER, HeadOfStock INTEGER, MilesFromDepot INTEGER, AdviserCode INTEGER REFERENCES Advisers);
INSERT INTO Farms SELECT i, nth(i,'High','Low','West','Old','Mill')||' '||nth(i,'Fell','Croft','Grange','Mains','Bank','Moss'), person(), nth(i,'Cumbria','Fife','Powys','Angus'), whole(40,900), whole(50,2000), whole(3,90), whole(1,4) FROM n LIMIT 30;
CREATE TABLE Loads (LoadNo INTEGER PRIMARY KEY, FarmCode INTEGER REFERENCES Farms, RungInOn DATE, WantedBy DATE, TippedOn DATE, Lorry TEXT, Haulage REAL);
INSERT INTO Loads SELECT i, i%28+1, day('2023-10-01','2025-06-05'), NULL,NULL, pick('Artic','Blower','Flatbed'), amount(40,260) FROM n LIMIT 130;
UPDATE Loads SET WantedBy=date(RungInOn,'+5 days'), TippedOn=CASE WHEN chance(0.94) THEN date(RungInOn,'+'||whole(1,8)||' days') END;
CREATE TABLE LoadLines (LoadNo INTEGER REFERENCES Loads, FeedCode INTEGER REFERENCES Feeds, Tonnes REAL, PricePerTonne REAL, Bagged INTEGER);
INSERT INTO LoadLines SELECT i%130+1, whole(1,11), whole(1,16), whole(285,470), chance(0.3) FROM n LIMIT 200;
