-- A buy-now-pay-later lender: shoppers, stores, agreements, instalments and chasing contacts.
CREATE TABLE bp_shopper (sh_id INTEGER PRIMARY KEY, sh_name TEXT, sh_city TEXT, sh_dob DATE, sh_score INTEGER, sh_limit REAL, sh_kyc TEXT);
INSERT INTO bp_shopper SELECT i, CASE i WHEN 1 THEN 'Callum Frost' WHEN 2 THEN 'Aisha Noble' ELSE person() END, pick('Perth','Sydney','Hobart','Darwin'), day('1965-01-01','2005-01-01'), whole(420,820), whole(3,30)*100, pick('verified','verified','verified','pending') FROM n LIMIT 55;
CREATE TABLE bp_store (st_id INTEGER PRIMARY KEY, st_name TEXT, st_cat TEXT, st_fee_pct REAL, st_online INTEGER);
INSERT INTO bp_store VALUES (1,'Sofa Barn','Furniture',3.5,0),(2,'Kickz','Footwear',5,1),(3,'Gadget Cove','Electronics',2.8,1),(4,'Surf Shed','Sport',4.2,0),(5,'Bedtime','Furniture',3.9,1),(6,'Pedal On','Sport',4.6,1),(7,'Heel Bar','Footwear',5.5,0);
CREATE TABLE bp_agreement (ag_id INTEGER PRIMARY KEY, ag_sh_id INTEGER REFERENCES bp_shopper(sh_id), ag_st_id INTEGER REFERENCES bp_store(st_id), ag_principal REAL, ag_deposit REAL, ag_term_wks INTEGER, ag_status TEXT, ag_created DATETIME);
INSERT INTO bp_agreement SELECT i, CASE WHEN i<7 THEN i%2+1 ELSE whole(1,50) END, whole(1,6), amount(60,1800), pick(0,20,50), pick(6,8,12), pick('current','repaid','repaid','defaulted'), moment('2024-01-01','2025-05-30') FROM n LIMIT 170;
CREATE TABLE bp_instalment (in_id INTEGER PRIMARY KEY, in_ag_id INTEGER REFERENCES bp_agreement(ag_id), in_seq INTEGER, in_amt REAL, in_late_fee REAL, in_due DATE, in_paid DATE);
INSERT INTO bp_instalment SELECT i, ag_id, (i-1)%3+1, round(ag_principal/3,2), pick(0,0,0,7,10), date(ag_created,'+'||(14*((i-1)%3+1))||' days'), NULL FROM n JOIN bp_agreement ON ag_id=(i-1)/3+1;
UPDATE bp_instalment SET in_paid=date(in_due,whole(-3,12)||' days') WHERE in_id%8>0 AND in_due<'2025-06-01';
CREATE TABLE bp_contact (ct_id INTEGER PRIMARY KEY, ct_sh_id INTEGER REFERENCES bp_shopper(sh_id), ct_channel TEXT, ct_result TEXT, ct_agent TEXT, ct_dt DATE);
INSERT INTO bp_contact SELECT i, (i-1)%30+1-(i>70)*((i-1)%30/2), pick('call','text','letter'), pick('promised','no answer','refused'), pick('Bronwyn','Tariq','Lachlan'), day('2024-03-01','2025-06-15') FROM n LIMIT 120;
