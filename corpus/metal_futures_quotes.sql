-- Invented price bars of five metals, every fourth day, one sheet.
CREATE TABLE quotes ("Date" TEXT, "Commodity" TEXT, "Class" TEXT, "Exch" TEXT, "Open" REAL, "High" REAL, "Low" REAL, "Close" REAL, "Vol." INTEGER, "Open Int" INTEGER, "Chg %" REAL, "Warehouse Stock (t)" INTEGER);
INSERT INTO quotes SELECT date('2025-06-13','-'||((i-1)/5*4)||' days'), nth(i,'Gold','Silver','Copper','Nickel','Zinc'), nth(i,'Precious','Precious','Base','Base','Base'), nth(i,'New York','New York','London','Shanghai','London'), round(nth(i,2400,30,9200,17000,2800)*(1-i/6000.0)*amount(0.94,1.06),2), 0, 0, 0, whole(2000,190000), whole(20000,400000), 0, CASE WHEN chance(0.08) THEN NULL ELSE whole(500,90000) END FROM n LIMIT 950;
UPDATE quotes SET "Chg %"=amount(-4.5,4.5);
UPDATE quotes SET "Close"=round("Open"*(1+"Chg %"/100),2);
UPDATE quotes SET High=round(max("Open","Close")*pick(1,1.004,1.01,1.02),2), Low=round(min("Open","Close")*pick(1,0.995,0.99,0.98),2);
