-- One small country's economy, a row for each year.
CREATE TABLE macro (year INTEGER, gdp REAL, "pop.k" INTEGER, unemp REAL, infl REAL, "int.rate" REAL, exports REAL, imports REAL, "gov.debt" REAL, tourists INTEGER, party TEXT, recession TEXT);
INSERT INTO macro SELECT 1959+i, 800+i*95+whole(0,180), 310+i*4+whole(0,3), amount(2,14), amount(-2,16), amount(0.5,13), 150+i*22+whole(0,200), 170+i*22+whole(0,200), CASE WHEN i<8 THEN NULL ELSE 200+i*50+whole(0,400) END, whole(20000,90000)+i*4000, nth(1+i/5,'Labour','Liberal','Agrarian'), pick('no','no','no','yes') FROM n LIMIT 65;
