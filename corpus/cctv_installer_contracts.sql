-- A firm that sells and fits security kit. A deal has a seller and a fitter. No stored total; the discount is a fraction.
CREATE TABLE deal_kit (deal_ref INTEGER REFERENCES deals(deal_ref), kit_ref INTEGER REFERENCES kit(kit_ref), units INTEGER, agreed_price REAL, discount REAL);
CREATE TABLE kit (kit_ref INTEGER PRIMARY KEY, model TEXT, kit_type TEXT, maker_ref INTEGER REFERENCES makers(maker_ref), buy_price REAL, catalogue_price REAL, units_in_stock INTEGER);
CREATE TABLE makers (maker_ref INTEGER PRIMARY KEY, maker TEXT, city TEXT);
CREATE TABLE deals (deal_ref INTEGER PRIMARY KEY, business_ref INTEGER REFERENCES businesses(business_ref), sold_by INTEGER REFERENCES team(member_ref), fitted_by INTEGER REFERENCES team(member_ref), signed_date DATE, fitted_date DATE, lead_source TEXT, cable_metres INTEGER);
CREATE TABLE businesses (business_ref INTEGER PRIMARY KEY, business TEXT, trade TEXT, city TEXT, area_ref INTEGER REFERENCES areas(area_ref));
CREATE TABLE areas (area_ref INTEGER PRIMARY KEY, area TEXT);
CREATE TABLE team (member_ref INTEGER PRIMARY KEY, first TEXT, last TEXT, role TEXT, city TEXT, joined DATE, line_manager INTEGER REFERENCES team(member_ref));
INSERT INTO areas SELECT i, nth(i,'Gauteng','Cape','Natal') FROM n WHERE i<=3;
INSERT INTO makers SELECT i, nth(i,'Vigil','Optera','Sentra','Lockwise'), nth(i,'Durban','Taipei','Seoul') FROM n WHERE i<=4;
INSERT INTO team SELECT i, nth(i,'Thandi','Pieter','Sipho','Anika','Lwazi','Johan','Naledi','Riaan','Zola','Marius'), last_name(), CASE WHEN i<=5 THEN 'Sales' ELSE 'Fitter' END, nth(i,'Pretoria','Durban'), day('2015-01-01','2021-12-01'), CASE WHEN i>6 THEN 6 WHEN i>1 THEN 1 END FROM n WHERE i<=10;
INSERT INTO businesses SELECT i, nth(i,'Protea','Baobab','Karoo','Impala','Marula','Aloe','Kudu','Acacia')||' '||nth((i+7)/8,'Pharmacy','Garage','Lodge','Market','Depot'), nth((i+7)/8,'Health','Motor','Hospitality','Retail','Logistics'), nth(i,'Pretoria','Paarl','Durban','Soweto','George','Ballito'), 1+(i-1)%3 FROM n WHERE i<=40;
INSERT INTO kit SELECT i, nth(i,'Dome','Vault','Siren','Gate')||' '||nth((i+3)/4,'Lite','Plus','Pro','Max','Nano','Edge'), nth(i,'Camera','Recorder','Alarm','Keypad'), 1+i%3, amount(300,1300), amount(1400,1900), whole(0,60) FROM n WHERE i<=24;
INSERT INTO deals SELECT i, whole(1,36), whole(1,4), whole(6,9), day('2022-01-01','2024-12-31'), NULL, pick('Referral','Website','Website','Cold call'), 10*whole(2,40) FROM n WHERE i<=130;
UPDATE deals SET fitted_date=date(signed_date,'+'||whole(3,45)||' days');
INSERT INTO deal_kit SELECT CASE WHEN i<=130 THEN i ELSE whole(1,130) END, whole(1,20), whole(1,8), 10*whole(80,160), pick(0,0,0.05,0.15) FROM n WHERE i<=310;
