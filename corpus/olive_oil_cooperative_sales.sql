-- A cooperative bottling oil and selling it to importers.
CREATE TABLE groves (grove_id INTEGER PRIMARY KEY, grove_name TEXT, farmer TEXT, village TEXT, trees INTEGER, irrigated INTEGER);
INSERT INTO groves VALUES (1,'El Cerro','Paco Luna','Baeza',4200,0),(2,'Las Lomas','Marta Gil','Ubeda',9100,1),(3,'La Vega','Rafa Soler','Baeza',1500,1),(4,'Santa Ana','Pura Rey','Cazorla',2800,0);
CREATE TABLE oils (oil_id INTEGER PRIMARY KEY, oil_name TEXT, variety TEXT, grove_id INTEGER REFERENCES groves, bottle_ml INTEGER, acidity REAL, tariff_price REAL, bottling_cost REAL, bottles_filled INTEGER, bottles_in_cellar INTEGER);
INSERT INTO oils SELECT i, nth(i,'Primero','Dorado','Verde','Reserva','Cocina','Temprano','Sierra','Noble','Suave','Alba'), nth(i,'Picual','Arbequina','Royal'), nth(i,1,2,3,4), pick(250,500,750), amount(0.1,0.8), amount(7,19), amount(2,5), whole(12,20)*1000, nth(i,2400,300,0,5100,850) FROM n LIMIT 10;
CREATE TABLE commercials (commercial_id INTEGER PRIMARY KEY, full_name TEXT, based_in TEXT, chief_id INTEGER REFERENCES commercials, salary REAL, fair_budget REAL);
INSERT INTO commercials VALUES (1,'Carmen Ortiz','Jaen',NULL,58000,12000),(2,'Diego Paz','Madrid',1,41000,6000),(3,'Anke Moll','Hamburg',1,47000,9000),(4,'Raul Vera','Jaen',2,28000,0);
CREATE TABLE importers (importer_id INTEGER PRIMARY KEY, company TEXT, city TEXT, country TEXT, outlet_type TEXT, vat_id TEXT);
INSERT INTO importers SELECT i, nth(i,'Gusto','Oliva','Sabor','Terra')||' '||nth(i,'Import','Foods','Deli','Trading','Selection'), nth(i,'Hamburg','Osaka','Lyon','Madrid','Bremen'), nth(i,'Germany','Japan','France','Spain','Germany'), nth(i,'Supermarket','Gourmet','Foodservice'), pick(NULL,'X'||whole(10000,99999),'X'||whole(10000,99999)) FROM n LIMIT 20;
CREATE TABLE dispatches (dispatch_id INTEGER PRIMARY KEY, importer_id INTEGER REFERENCES importers, commercial_id INTEGER REFERENCES commercials, confirmed_on DATE, loaded_on DATE, pallets INTEGER, transport_cost REAL);
INSERT INTO dispatches SELECT i, whole(1,19), whole(1,4), day('2023-01-01','2025-05-20'), NULL, whole(1,6), amount(90,900) FROM n LIMIT 105;
UPDATE dispatches SET loaded_on=date(confirmed_on,'+'||whole(2,25)||' days') WHERE chance(0.92);
CREATE TABLE dispatch_lines (dispatch_id INTEGER REFERENCES dispatches, oil_id INTEGER REFERENCES oils, bottles INTEGER, bottle_price REAL);
INSERT INTO dispatch_lines SELECT i%105+1, whole(1,9), whole(2,60)*12, amount(6,17) FROM n LIMIT 190;
