-- Sells spices to restaurants, and buys them from exporters.
CREATE TABLE exporters (exporter_id INTEGER PRIMARY KEY, exporter TEXT, port_city TEXT, country TEXT);
INSERT INTO exporters VALUES (1,'Malabar Traders','Kochi','India'),(2,'Zanzi Spice','Stone Town','Tanzania'),(3,'Mekong Pepper','Kampot','Cambodia'),(4,'Deccan Agro','Chennai','India');
CREATE TABLE spices (spice_id INTEGER PRIMARY KEY, spice TEXT, form TEXT, heat_level INTEGER, shelf_life_months INTEGER, jars_in_store INTEGER, menu_price REAL);
INSERT INTO spices SELECT i, nth(i,'Cardamom','Turmeric','Garam Masala','Black Pepper','Smoked Paprika','Ras el Hanout','Cloves','Cayenne','Berbere','Star Anise','White Pepper','Zaatar'), nth(i,'Whole','Ground','Blend'), nth(i,0,0,3,4,2,2,1,9,7,0,5,0), pick(12,18,24,36), nth(i,300,85,12,0,160), amount(9,32) FROM n LIMIT 12;
CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, name TEXT, desk TEXT, manager_id INTEGER REFERENCES staff, hired_on DATE);
INSERT INTO staff SELECT i, nth(i,'Farah Naz','Theo Gale','Min Oh','Luca Bruno','Efe Kaya'), nth(i,'Management','Sales','Sales','Buying','Buying'), nth(i,NULL,1,2,1,4), day('2015-01-01','2023-01-01') FROM n LIMIT 5;
CREATE TABLE restaurants (restaurant_id INTEGER PRIMARY KEY, restaurant TEXT, cuisine TEXT, head_chef TEXT, city TEXT, michelin_stars INTEGER);
INSERT INTO restaurants SELECT i, nth(i,'Saffron','Ember','Cedar','Lotus','Indigo')||' '||nth(i,'Room','Table','Kitchen','House'), nth(i,'Indian','Moroccan','Lebanese','Thai','Indian'), person(), nth(i,'Leicester','Bristol','Bradford'), nth(i,0,0,0,1,0,0,2) FROM n LIMIT 20;
CREATE TABLE purchases (purchase_id INTEGER PRIMARY KEY, exporter_id INTEGER REFERENCES exporters, spice_id INTEGER REFERENCES spices, buyer_id INTEGER REFERENCES staff, bought_on DATE, jars_bought INTEGER, cost_per_jar REAL);
INSERT INTO purchases SELECT i, whole(1,4), i%12+1, whole(4,5), day('2023-09-01','2025-06-10'), whole(2,20)*10, amount(2,8) FROM n LIMIT 60;
CREATE TABLE sales (sale_id INTEGER PRIMARY KEY, restaurant_id INTEGER REFERENCES restaurants, seller_id INTEGER REFERENCES staff, sold_on DATE, delivery_charge REAL);
INSERT INTO sales SELECT i, whole(1,19), whole(1,3), day('2023-10-01','2025-06-14'), pick(0,5,8.5) FROM n LIMIT 110;
CREATE TABLE sale_lines (sale_id INTEGER REFERENCES sales, spice_id INTEGER REFERENCES spices, jars INTEGER, price_per_jar REAL);
INSERT INTO sale_lines SELECT i%110+1, whole(1,11), whole(1,30), amount(9,30) FROM n LIMIT 200;
