-- A provincial auction house's sales, lots and clients.
CREATE TABLE ah_clnt (clnt_no INTEGER PRIMARY KEY, clnt_nm TEXT, clnt_twn TEXT, dlr_flg TEXT, eml_addr TEXT, reg_dt DATE);
INSERT INTO ah_clnt SELECT i, CASE i WHEN 3 THEN 'Lady Corbet' WHEN 4 THEN 'Max Ferrar' ELSE person() END, pick('Ludlow','London','Hereford','Chester'), pick('Y','N','N'), CASE WHEN i%5 THEN 'client'||i||'@mail.example' END, day('2010-01-01','2023-01-01') FROM n LIMIT 34;
CREATE TABLE ah_spec (spec_no INTEGER PRIMARY KEY, spec_nm TEXT, dept_nm TEXT);
INSERT INTO ah_spec VALUES (1,'Giles Hart','Furniture'),(2,'Mina Sato','Ceramics'),(3,'Rupert Lowe','Pictures'),(4,'Cora Bell','Silver');
CREATE TABLE ah_sale (sale_no INTEGER PRIMARY KEY, sale_ttl TEXT, sale_dt DATE, auctnr_no INTEGER REFERENCES ah_spec(spec_no), onln_flg TEXT, bddr_cnt INTEGER);
INSERT INTO ah_sale SELECT i, nth(i,'Winter Interiors','Spring Fine Art','Country House','Collectors Cabinet','Autumn Antiques','Christmas Gifts','New Year Attic','Summer Select'), date('2024-01-20','+'||((i-1)*69)||' days'), whole(1,4), nth(i,'N','N','Y'), whole(60,420) FROM n LIMIT 8;
CREATE TABLE ah_lot (lot_no INTEGER PRIMARY KEY, sale_no INTEGER REFERENCES ah_sale(sale_no), lot_desc TEXT, prd_nm TEXT, vndr_no INTEGER REFERENCES ah_clnt(clnt_no), byr_no INTEGER REFERENCES ah_clnt(clnt_no), valuer_no INTEGER REFERENCES ah_spec(spec_no), lo_est REAL, hi_est REAL, rsrv_amt REAL, hmr_amt REAL, prem_amt REAL, bid_cnt INTEGER, cllctd_flg TEXT);
INSERT INTO ah_lot SELECT i, whole(1,8), pick('Oak','Gilt','Silver','Painted','Walnut','Lacquer','Brass')||' '||pick('Mirror','Clock','Casket','Tray','Stand','Frame','Inkwell'), pick('Georgian','Victorian','Art Deco','Modern'), whole(1,20), CASE WHEN i%6 THEN whole(3,30) END, whole(1,4), whole(1,40)*50,0,0,NULL,NULL,0,'N' FROM n LIMIT 190;
UPDATE ah_lot SET hi_est=lo_est*1.5, rsrv_amt=lo_est*pick(0,.8,.8);
UPDATE ah_lot SET hmr_amt=round(lo_est*amount(.8,2.4)), bid_cnt=whole(1,25), cllctd_flg=pick('Y','Y','Y','N') WHERE byr_no IS NOT NULL;
UPDATE ah_lot SET prem_amt=hmr_amt*.25;
