-- Supplies industrial gases in rented cylinders.
CREATE TABLE FILL_PLANT (PLANT_ID INTEGER PRIMARY KEY, PLANT_NAME TEXT, CITY TEXT, COUNTRY TEXT);
INSERT INTO FILL_PLANT VALUES (1,'Rhein One','Duisburg','Germany'),(2,'Maas','Liege','Belgium'),(3,'Delta','Rotterdam','Netherlands');
CREATE TABLE GAS (GAS_ID INTEGER PRIMARY KEY, GAS_NAME TEXT, GRADE TEXT, PLANT_ID INTEGER REFERENCES FILL_PLANT, PURITY_PCT REAL, PRESSURE_BAR INTEGER, FLAMMABLE_FLAG TEXT, TARIFF_PRICE REAL, FILL_COST REAL, FULL_CYLINDERS INTEGER, EMPTY_CYLINDERS INTEGER);
INSERT INTO GAS SELECT i, nth(i,'Argon','Oxygen','Carbon Dioxide','Acetylene','Nitrous Oxide','Nitrogen','Propane','Helium','Hydrogen','Neon'), nth(i,'Industrial','Medical','Food'), whole(1,3), amount(98,99.99), pick(20,50,200,300), CASE WHEN i IN (4,7,9) THEN 'Y' ELSE 'N' END, amount(40,220), amount(8,35), nth(i,210,90,45,0,130,18), whole(5,150) FROM n LIMIT 10;
CREATE TABLE EMPLOYEE (EMP_ID INTEGER PRIMARY KEY, FIRST_NAME TEXT, LAST_NAME TEXT, JOB TEXT, MGR_ID INTEGER REFERENCES EMPLOYEE, CITY TEXT, MONTHLY_SALARY REAL, ADR_EXPIRY DATE);
INSERT INTO EMPLOYEE SELECT i, nth(i,'Wim','Katja','Didier','Saskia','Uwe','Fleur'), last_name(), nth(i,'Depot Manager','Dispatcher','Driver','Driver','Driver','Driver'), nth(i,NULL,1,2,2,2,1), nth(i,'Venlo','Aachen'), whole(26,55)*100, CASE WHEN i>2 THEN date('2025-03-01','+'||(i*2)||' months') END FROM n LIMIT 6;
CREATE TABLE CUSTOMER (CUST_ID INTEGER PRIMARY KEY, CUST_NAME TEXT, BUSINESS_TYPE TEXT, CITY TEXT, COUNTRY TEXT, DEPOSIT_HELD REAL, CYLINDERS_HELD INTEGER);
INSERT INTO CUSTOMER SELECT i, nth(i,'Vulkan','Sint Jan','Hopfen','Noord','Ardenne','Limburg','Eifel')||' '||nth(i,'Welding','Clinic','Brewery'), nth(i,'Fabricator','Hospital','Brewer'), nth(i,'Venlo','Aachen','Liege','Duisburg'), nth(i,'Netherlands','Germany','Belgium','Germany'), whole(0,20)*100, pick(0,whole(1,60),whole(1,60)) FROM n LIMIT 21;
CREATE TABLE DELIVERY_NOTE (NOTE_ID INTEGER PRIMARY KEY, CUST_ID INTEGER REFERENCES CUSTOMER, DRIVER_ID INTEGER REFERENCES EMPLOYEE, NOTE_DATE DATE, HAZMAT_FEE REAL, SIGNED_BY TEXT);
INSERT INTO DELIVERY_NOTE SELECT i, whole(1,19), whole(3,6), day('2023-08-01','2025-06-14'), pick(0,15,35), pick(NULL,person(),person(),person()) FROM n LIMIT 120;
CREATE TABLE NOTE_LINE (NOTE_ID INTEGER REFERENCES DELIVERY_NOTE, GAS_ID INTEGER REFERENCES GAS, QTY_DELIVERED INTEGER, QTY_COLLECTED INTEGER, UNIT_PRICE REAL);
INSERT INTO NOTE_LINE SELECT i%120+1, whole(1,9), whole(1,16), whole(0,13), amount(36,200) FROM n LIMIT 200;
