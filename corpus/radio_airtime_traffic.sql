-- A radio group's shows, advertisers and aired spots.
CREATE TABLE tblPresenter (PrsID INTEGER PRIMARY KEY, PrsNm TEXT, PrsFee REAL, PrsFreelance INTEGER);
INSERT INTO tblPresenter SELECT i, nth(i,'Jack Dee','Mimi Lo','Tony Sparks','Rhea Gold','Des Hale','Nia Frost','Baz Cole'), whole(8,40)*10, i%3=0 FROM n LIMIT 7;
UPDATE tblPresenter SET PrsNm='Jack Wray' WHERE PrsID=1;
CREATE TABLE tblShow (ShwID INTEGER PRIMARY KEY, ShwTtl TEXT, ShwStn TEXT, ShwGenre TEXT, ShwHostID INTEGER REFERENCES tblPresenter(PrsID), ShwCoverID INTEGER REFERENCES tblPresenter(PrsID), ShwLstnrs INTEGER, ShwMins INTEGER, ShwLive TEXT);
INSERT INTO tblShow SELECT i, nth(i,'Early Risers','Drivetime','Soul Cellar','The Phone In','Matchday','Late Lounge','Farm Hour','Chart Attack','Rock Vault'), nth(i,'Coast FM','City Sound'), nth(i,'Pop','Pop','Soul','Talk','Sport','Jazz','Talk','Pop','Rock'), (i-1)%6+1, CASE WHEN i%4 THEN (i+2)%7+1 END, whole(4,90)*1000, pick(60,120,180), nth(i,'Yes','Yes','No') FROM n LIMIT 9;
CREATE TABLE tblAdvertiser (AdvID INTEGER PRIMARY KEY, AdvNm TEXT, AdvCat TEXT, AdvAgency TEXT, AdvRep TEXT, AdvBudget REAL);
INSERT INTO tblAdvertiser SELECT i, nth(i,'Sofa Barn','Kwik Motors','Pizza Planet','Glaze Rite','Bay Motors','Fun Park','Bed World','Curry Cabin','Safe Drive','Pet Depot'), nth(i,'Home','Cars','Food','Home','Cars','Leisure','Home','Food','Cars','Retail'), nth(i,NULL,'Mediaworks','Brightside'), pick('Kim Lacey','Rob Tull','Asha Dev'), whole(2,20)*500 FROM n LIMIT 10;
CREATE TABLE tblSpot (SptID INTEGER PRIMARY KEY, SptAdvID INTEGER REFERENCES tblAdvertiser(AdvID), SptShwID INTEGER REFERENCES tblShow(ShwID), SptBookedDt DATE, SptAirDt DATE, SptSecs INTEGER, SptRateCard REAL, SptCharged REAL, SptMissed INTEGER);
INSERT INTO tblSpot SELECT i, whole(1,9), whole(1,8), day('2024-01-01','2025-05-15'), NULL, pick(10,20,30,30,60), whole(4,30)*10, 0, chance(.07) FROM n LIMIT 200;
UPDATE tblSpot SET SptAirDt=date(SptBookedDt,'+'||whole(2,30)||' days'), SptCharged=SptRateCard*pick(1,1,.75,.5,0);
