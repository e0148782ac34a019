-- A hair salon: guests, stylists, visits and the treatments rung up on each.
CREATE TABLE tblStylist (styId INTEGER PRIMARY KEY, styName TEXT, styLevel TEXT, styStarted TEXT, styPartTime INTEGER);
INSERT INTO tblStylist VALUES (1,'Chloe','director','2014-03-01',0),(2,'Marco','senior','2018-07-16',0),(3,'Yasmin','senior','2019-10-01',1),(4,'Jade','junior','2022-05-09',0),(5,'Kieran','junior','2022-12-01',1),(6,'Poppy','apprentice','2025-06-02',1);
CREATE TABLE tblGuest (gstId INTEGER PRIMARY KEY, gstName TEXT, gstBorn TEXT, gstMobile TEXT, gstFoundUsVia TEXT, gstReferredBy INTEGER REFERENCES tblGuest(gstId));
INSERT INTO tblGuest SELECT i, CASE WHEN i<5 THEN nth(i,'Bev Carter','Amara Diallo','Sue Lingard','Josh Penn') ELSE person() END, day('1945-01-01','2010-01-01'), CASE WHEN chance(0.85) THEN '07700 900'||(100+i) END, pick('Instagram','Google','walk-in','friend'), CASE WHEN i>4 AND chance(0.3) THEN whole(1,4) END FROM n LIMIT 80;
CREATE TABLE tblTreatment (trtId INTEGER PRIMARY KEY, trtName TEXT, trtCategory TEXT, trtMenuPrice REAL, trtMinutes INTEGER);
INSERT INTO tblTreatment VALUES (1,'Cut and Finish','cutting',48,45),(2,'Fringe Trim','cutting',8,10),(3,'Balayage','colour',135,150),(4,'Root Tint','colour',55,60),(5,'Foil Highlights','colour',95,120),(6,'Blow Dry','styling',30,30),(7,'Bridal Updo','styling',110,90),(8,'Keratin Mask','care',22,15),(9,'Perm','styling',80,120);
CREATE TABLE tblVisit (visId INTEGER PRIMARY KEY, visGstId INTEGER REFERENCES tblGuest(gstId), visStyId INTEGER REFERENCES tblStylist(styId), visStart TEXT, visEnd TEXT, visPaidBy TEXT, visTip REAL, visRebooked INTEGER);
INSERT INTO tblVisit SELECT i, whole(1,74), whole(1,5), t, datetime(t,'+'||whole(20,200)||' minutes'), pick('card','card','cash','voucher'), pick(0,0,2,5,10,15), chance(0.45) FROM (SELECT i, datetime(day('2023-06-01','2025-06-15'),'+'||(whole(18,37)*30)||' minutes') t FROM n LIMIT 400 OFFSET 0);
CREATE TABLE tblVisitItem (itmId INTEGER PRIMARY KEY, itmVisId INTEGER REFERENCES tblVisit(visId), itmTrtId INTEGER REFERENCES tblTreatment(trtId), itmQty INTEGER, itmPrice REAL);
INSERT INTO tblVisitItem SELECT i, 1+i%400, whole(1,8), pick(1,1,1,2), 0 FROM n LIMIT 600;
UPDATE tblVisitItem SET itmPrice=pick(1,1,1,0.75)*(SELECT trtMenuPrice FROM tblTreatment WHERE trtId=itmTrtId);
