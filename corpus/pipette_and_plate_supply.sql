-- A distributor of laboratory plastics and small instruments to researchers.
CREATE TABLE tbl_po_line (pl_id INTEGER PRIMARY KEY, po_id INTEGER REFERENCES tbl_po(po_id), sku_id INTEGER REFERENCES tbl_sku(sku_id), pl_qty INTEGER, pl_price REAL, pl_disc REAL, pl_profit REAL);
INSERT INTO tbl_po_line SELECT i, CASE WHEN i<=140 THEN i ELSE whole(1,140) END, whole(1,27), whole(1,15), amount(12,160), pick(0,0,.1,.15,.25), NULL FROM n LIMIT 370;
UPDATE tbl_po_line SET pl_profit=round(pl_qty*pl_price*(CASE WHEN sku_id%6=0 THEN .02 ELSE .25 END-pl_disc),2);
CREATE TABLE tbl_po (po_id INTEGER PRIMARY KEY, cust_id INTEGER REFERENCES tbl_customer(cust_id), emp_id INTEGER REFERENCES tbl_employee(emp_id), po_date DATE, po_needed DATE, po_shipped DATE, po_freight REAL, po_tax REAL);
INSERT INTO tbl_po SELECT i, whole(1,36), whole(1,9), day('2022-01-01','2025-05-20'), NULL, NULL, amount(8,70), amount(5,150) FROM n LIMIT 140;
UPDATE tbl_po SET po_needed=date(po_date,'+10 days'), po_shipped=CASE WHEN po_id%15>0 THEN date(po_date,'+'||whole(1,15)||' days') END;
CREATE TABLE tbl_sku (sku_id INTEGER PRIMARY KEY, sku_name TEXT, cat_id INTEGER REFERENCES tbl_category(cat_id), mfr_id INTEGER REFERENCES tbl_manufacturer(mfr_id), sku_price REAL, sku_stock INTEGER, sku_reorder INTEGER, sku_sterile INTEGER);
INSERT INTO tbl_sku SELECT i, nth((i+5)/6,'Micro','Ultra','Basic','Cryo','Nano')||' '||nth(i,'Pipette','Plate','Tube','Glove','Filter','Mixer'), (i-1)%6+1, whole(1,8), amount(12,170), whole(0,300), whole(20,80), chance(.5) FROM n LIMIT 30;
CREATE TABLE tbl_category (cat_id INTEGER PRIMARY KEY, cat_name TEXT);
INSERT INTO tbl_category SELECT i, nth(i,'Liquid Handling','Cell Culture','Storage','Safety','Filtration','Instruments','Microscopy','Furniture') FROM n LIMIT 8;
CREATE TABLE tbl_manufacturer (mfr_id INTEGER PRIMARY KEY, mfr_name TEXT, mfr_country TEXT, mfr_since DATE);
INSERT INTO tbl_manufacturer SELECT i, nth(i,'Aliquo','Benchra','Cellix','Durapore','Eppley','Fluxa','Gentek','Helio'), nth(i,'Germany','USA','China'), day('2018-01-01','2023-01-01') FROM n LIMIT 8;
CREATE TABLE tbl_institute (inst_id INTEGER PRIMARY KEY, inst_name TEXT, inst_sector TEXT);
INSERT INTO tbl_institute SELECT i, nth(i,'Northlake University','Harbor Hospital','Genova Bio','Prairie College','St Anne Clinic','Zymo Works','Summit Tech','Bayview Health','Protea Labs'), nth(i,'Academic','Clinical','Industry') FROM n LIMIT 9;
CREATE TABLE tbl_customer (cust_id INTEGER PRIMARY KEY, cust_first TEXT, cust_last TEXT, inst_id INTEGER REFERENCES tbl_institute(inst_id), cust_city TEXT, cust_country TEXT, cust_joined DATE);
INSERT INTO tbl_customer SELECT i, CASE i WHEN 1 THEN 'Irene' ELSE first_name() END, CASE i WHEN 1 THEN 'Sato' ELSE last_name() END, whole(1,9), nth(i,'Boston','Toronto','Denver','Puebla'), nth(i,'USA','Canada','USA','Mexico'), day('2020-01-01','2023-12-31') FROM n LIMIT 40;
CREATE TABLE tbl_employee (emp_id INTEGER PRIMARY KEY, emp_first TEXT, emp_last TEXT, emp_title TEXT, emp_city TEXT, emp_country TEXT, emp_hired DATE, emp_boss INTEGER REFERENCES tbl_employee(emp_id));
INSERT INTO tbl_employee SELECT i, nth(i,'Noel','Cara','Ivan','Thea','Raul','Mina','Owen','Jill','Abel'), nth(i,'Pike','Voss','Dray','Kerr','Mora','Shah','Bell','Frost','Tan'), CASE WHEN i<3 THEN 'Sales Manager' ELSE 'Account Executive' END, nth(i,'Boston','Toronto'), nth(i,'USA','Canada'), (2020+i%4)||'-0'||i||'-15', CASE WHEN i>5 THEN 2 WHEN i>1 THEN 1 END FROM n LIMIT 9;
