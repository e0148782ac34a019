-- A rural land registry's parcels, parties, deeds and charges.
CREATE TABLE prsh (prsh_id INTEGER PRIMARY KEY, prsh_nm TEXT, dstr_nm TEXT);
INSERT INTO prsh SELECT i, nth(i,'Ashby','Brill','Cottam','Dunsop','Elsdon','Foxley'), nth(i,'Upper Vale','Lower Vale') FROM n LIMIT 6;
CREATE TABLE prty (prty_id INTEGER PRIMARY KEY, prty_nm TEXT, prty_knd TEXT, ovrs_flg TEXT);
INSERT INTO prty SELECT i, CASE WHEN i<6 THEN nth(i,'Greenacre Ltd','Vale Homes Ltd','Woodland Trustees','Hugo Strand','Mabel Finn') ELSE person() END, CASE WHEN i<3 THEN 'Company' WHEN i=3 THEN 'Charity' ELSE 'Individual' END, pick('N','N','N','Y') FROM n LIMIT 26;
CREATE TABLE prcl (prcl_id INTEGER PRIMARY KEY, ttl_no TEXT, prsh_id INTEGER REFERENCES prsh(prsh_id), ownr_id INTEGER REFERENCES prty(prty_id), use_desc TEXT, tnr TEXT, area_ha REAL, assd_val REAL, flood_flg TEXT, splt_frm_id INTEGER REFERENCES prcl(prcl_id));
INSERT INTO prcl SELECT i, 'VL'||(300+i), whole(1,6), (i-1)%23+1, pick('Arable','Pasture','Forest','Residential'), pick('Freehold','Freehold','Leasehold'), amount(.1,85), whole(20,900)*1000, pick('N','N','Y'), CASE WHEN i>70 THEN i%3+1 END FROM n LIMIT 80;
CREATE TABLE deed (deed_no INTEGER PRIMARY KEY, prcl_id INTEGER REFERENCES prcl(prcl_id), sllr_id INTEGER REFERENCES prty(prty_id), byr_id INTEGER REFERENCES prty(prty_id), sgn_dt DATE, rgstr_dt DATE, prc_pd REAL, stmp_tax REAL, slctr_nm TEXT);
INSERT INTO deed SELECT i, whole(1,70), whole(1,26), whole(1,23), day('2019-01-01','2025-03-01'), NULL, pick(0,1,1,1,1,1,1)*whole(20,1000)*1000, 0, pick('Boyle & Co','Tranter Law','Meek Partners') FROM n LIMIT 140;
UPDATE deed SET stmp_tax=prc_pd*pick(0,.02,.04), rgstr_dt=CASE WHEN deed_no%15 THEN date(sgn_dt,'+'||whole(8,100)||' days') END;
CREATE TABLE mtg (mtg_no INTEGER PRIMARY KEY, prcl_id INTEGER REFERENCES prcl(prcl_id), lndr_nm TEXT, loan_amt REAL, int_pct REAL, dschg_flg TEXT);
INSERT INTO mtg SELECT i, whole(1,80), pick('Farmers Bank','Vale Mutual','Agri Credit'), whole(10,500)*1000, amount(2,7.5), pick('N','N','Y') FROM n LIMIT 45;
