-- A vending operator's data mart: sites, machines, items, vends and faults.
CREATE TABLE D_Site (SiteSK INTEGER PRIMARY KEY, SiteNm TEXT, SiteTyp TEXT, Town TEXT, MthRent REAL);
INSERT INTO D_Site SELECT i, nth(i,'Royal Infirmary','Central Station','Kings College','Vertex House','Eastgate Station','Hillview Hospital','Atrium Tower','Marsh Academy'), nth(i,'Hospital','Transit','Campus','Office','Transit','Hospital','Office','Campus'), nth(i,'Hull','Bath','Reading'), whole(4,40)*10 FROM n LIMIT 8;
CREATE TABLE D_Machine (MachSK INTEGER PRIMARY KEY, SiteSK INTEGER REFERENCES D_Site(SiteSK), SerialNo TEXT, Mfr TEXT, SlotCnt INTEGER, ChilledFlg INTEGER, InstallDt DATE);
INSERT INTO D_Machine SELECT i, (i-1)%7+1, 'VM'||(100+i), pick('Vendix','Automa','Krane'), whole(20,64), chance(0.6), day('2017-01-01','2023-12-01') FROM n LIMIT 24;
CREATE TABLE D_Item (ItemSK INTEGER PRIMARY KEY, ItemDesc TEXT, ItemCat TEXT, UnitCost REAL, Kcal INTEGER);
INSERT INTO D_Item VALUES (1,'Cola','Drinks',0.45,139),(2,'Still Water','Drinks',0.2,0),(3,'Iced Coffee','Drinks',0.8,160),(4,'Salted Crisps','Snacks',0.3,170),(5,'Trail Mix','Snacks',0.6,240),(6,'Chocolate Bar','Sweets',0.4,255),(7,'Mints','Sweets',0.25,90),(8,'Chocolate Cookie','Snacks',0.35,310),(9,'Rice Cakes','Snacks',0.28,70);
CREATE TABLE F_Vend (VendID INTEGER PRIMARY KEY, MachSK INTEGER REFERENCES D_Machine(MachSK), ItemSK INTEGER REFERENCES D_Item(ItemSK), VendTs DATETIME, Qty INTEGER, UnitPrc REAL, PayTyp TEXT, VendSts TEXT);
INSERT INTO F_Vend SELECT i, whole(1,22), whole(1,8), moment('2024-06-01','2025-06-15'), pick(1,1,1,2,3), pick(1,1.2,1.5,1.8,2.4), pick('Coin','Contactless','Wallet'), pick('Dispensed','Dispensed','Dispensed','Dispensed','Jammed','Refunded') FROM n LIMIT 600;
CREATE TABLE F_Fault (FaultID INTEGER PRIMARY KEY, MachSK INTEGER REFERENCES D_Machine(MachSK), FaultTyp TEXT, Sev TEXT, RaisedTs DATETIME, FixedTs DATETIME, TechNm TEXT, RepairCost REAL);
INSERT INTO F_Fault SELECT i, whole(1,19), pick('Compressor','Card Reader','Motor','Vandalism'), pick('High','Medium','Low'), moment('2024-06-01','2025-06-10'), NULL, pick('Gail Porter','Imran Shah','Wes Cole'), amount(15,400) FROM n LIMIT 85;
UPDATE F_Fault SET FixedTs=datetime(RaisedTs,'+'||whole(2,96)||' hours') WHERE FaultID%5>0;
