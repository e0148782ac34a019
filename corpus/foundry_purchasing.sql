-- A foundry's purchasing ledger: vendors, materials, order headers and lines, in cryptic names, with a view.
CREATE TABLE vnd_mst (vnd_no INTEGER PRIMARY KEY, vnd_nm TEXT, ctry TEXT, pay_terms_dys INTEGER, iso_cert TEXT);
INSERT INTO vnd_mst VALUES (1,'Ruhr Metall','Germany',30,'Y'),(2,'Silesia Koks','Poland',45,'N'),(3,'Baotou Alloys','China',60,'Y'),(4,'Sibel Sands','Belgium',30,'Y'),(5,'Izmir Refrakter','Turkey',14,'N'),(6,'Hansa Schrott','Germany',7,'Y'),(7,'Gujarat Minerals','India',60,'N');
CREATE TABLE mat_mst (mat_no INTEGER PRIMARY KEY, mat_desc TEXT, mat_grp TEXT, std_prc REAL, haz_flg TEXT);
INSERT INTO mat_mst VALUES (1,'Pig Iron','Metal',480,'N'),(2,'Steel Scrap','Metal',340,'N'),(3,'Ferrosilicon','Alloy',1350,'Y'),(4,'Ferromanganese','Alloy',1180,'N'),(5,'Silica Sand','Moulding',55,'N'),(6,'Furan Resin','Moulding',1900,'Y'),(7,'Foundry Coke','Fuel',420,'N'),(8,'Bentonite','Moulding',210,'N'),(9,'Magnesium Wire','Alloy',3100,'Y');
CREATE TABLE po_hdr (po_no INTEGER PRIMARY KEY, vnd_no INTEGER REFERENCES vnd_mst(vnd_no), buyer_nm TEXT, ord_dt TEXT, req_dt TEXT, rcv_dt TEXT, frt_amt REAL, po_tot REAL, po_sts TEXT);
INSERT INTO po_hdr SELECT 4500+i, whole(1,6), pick('Ute Lang','Marek Sowa','Ilse Voigt','Femi Ojo'), day('2023-01-01','2025-05-10'), NULL, NULL, pick(0,amount(150,2400),amount(150,900)), NULL, pick('RECEIVED','RECEIVED','RECEIVED','RECEIVED','OPEN','CANCELLED') FROM n LIMIT 180;
UPDATE po_hdr SET req_dt=date(ord_dt,whole(14,35)||' days'), rcv_dt=CASE WHEN po_sts='RECEIVED' THEN date(ord_dt,whole(6,35)||' days') END;
CREATE TABLE po_ln (ln_id INTEGER PRIMARY KEY, po_no INTEGER REFERENCES po_hdr(po_no), mat_no INTEGER REFERENCES mat_mst(mat_no), qty_ord INTEGER, qty_rcv INTEGER, unit_prc REAL);
INSERT INTO po_ln SELECT i, CASE WHEN i<=180 THEN 4500+i ELSE whole(4501,4680) END, whole(1,8), whole(3,60), NULL, NULL FROM n LIMIT 450;
UPDATE po_ln SET unit_prc=round((SELECT std_prc FROM mat_mst m WHERE m.mat_no=po_ln.mat_no)*amount(0.85,1.2),2), qty_rcv=CASE WHEN po_no IN (SELECT po_no FROM po_hdr WHERE po_sts='RECEIVED') THEN qty_ord+pick(0,0,0,0,-2,1) ELSE 0 END;
UPDATE po_hdr SET po_tot=(SELECT round(SUM(qty_ord*unit_prc),2) FROM po_ln l WHERE l.po_no=po_hdr.po_no);
CREATE VIEW v_vnd_lead AS SELECT v.vnd_nm, AVG(JULIANDAY(h.rcv_dt)-JULIANDAY(h.ord_dt)) avg_lead_dys FROM po_hdr h JOIN vnd_mst v USING(vnd_no) GROUP BY v.vnd_no;
