-- A hospice's donors, appeals, gifts and pledges, with abbreviated names.
CREATE TABLE dnr (dnr_id INTEGER PRIMARY KEY, dnr_nm TEXT, dnr_typ TEXT, cty TEXT, join_dt DATE, eml_ok INTEGER, ref_by INTEGER REFERENCES dnr);
INSERT INTO dnr VALUES (1,'Edith Cole','individual','York','2015-03-02',1,NULL),(2,'Barton Family Trust','trust','Leeds','2017-11-20',0,NULL),(3,'Northgate Motors','company','Hull','2020-06-15',1,1),(4,'Imran Shah','individual','Leeds','2021-01-09',1,1);
INSERT INTO dnr SELECT i+4, person(), 'individual', pick('York','Leeds','Hull','Ripon','Selby'), day('2016-01-01','2025-05-30'), chance(0.6), pick(NULL,NULL,NULL,1,4) FROM n LIMIT 86;
CREATE TABLE apl (apl_id INTEGER PRIMARY KEY, apl_nm TEXT, tgt_amt REAL, cost_amt REAL, mgr_nm TEXT);
INSERT INTO apl VALUES (1,'Light Up a Life',30000,4200,'Sue Platt'),(2,'Midnight Walk',15000,6100,'Owen Rees'),(3,'New Wing Fund',120000,9000,'Sue Platt'),(4,'Spring Raffle',8000,900,'Nia Grant'),(5,'Garden Project',5000,300,'Nia Grant');
CREATE TABLE gft (gft_id INTEGER PRIMARY KEY, dnr_id INTEGER REFERENCES dnr, apl_id INTEGER REFERENCES apl, rcv_dt DATE, thk_dt DATE, gft_amt REAL, proc_fee REAL, pay_mthd TEXT, gift_aid_flg INTEGER, recur_flg INTEGER);
INSERT INTO gft SELECT i, CASE WHEN i%12=0 THEN whole(1,4) ELSE whole(1,80) END, whole(1,4), day('2022-01-01','2025-06-14'), NULL, pick(10,20,25,50,100,whole(5,400),whole(200,2500)), amount(0,3), pick('card','card','cheque','cash','direct debit'), chance(0.55), chance(0.3) FROM n LIMIT 550;
UPDATE gft SET thk_dt=MIN('2025-06-14',date(rcv_dt,'+'||whole(1,25)||' days')) WHERE chance(0.85);
CREATE TABLE pldg (pldg_id INTEGER PRIMARY KEY, dnr_id INTEGER REFERENCES dnr, pldg_amt REAL, pd_amt REAL, due_dt DATE);
INSERT INTO pldg SELECT i, CASE WHEN i<5 THEN i ELSE whole(1,90) END, whole(1,30)*100, 0, day('2024-06-01','2026-03-01') FROM n LIMIT 60;
UPDATE pldg SET pd_amt=pldg_amt*pick(0,0.25,0.5,1,1);
