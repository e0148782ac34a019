-- A plumbing merchant with trade counters, quotes and sales tickets.
CREATE TABLE counter_staff (staff_key INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, home_town TEXT, county TEXT, dob DATE, joined_on DATE, reports_to INTEGER REFERENCES counter_staff(staff_key));
INSERT INTO counter_staff SELECT i, nth(i,'Niamh','Eoin','Sean','Aoife','Padraig','Orla','Cian','Maeve','Liam'), nth(i,'Burke','Tighe','Daly','Keane','Nolan','Hayes','Foley','Ward','Egan'), nth(i,'Tuam','Ennis','Mallow'), nth(i,'Galway','Clare','Cork'), day('1963-01-01','2001-01-01'), (2020+i%4)||'-0'||i||'-02', CASE WHEN i>5 THEN 2+i%2 WHEN i>1 THEN 1 END FROM n LIMIT 9;
CREATE TABLE plumbers (plumber_key INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, home_town TEXT, county TEXT, dob DATE, joined_on DATE, gas_registered INTEGER);
INSERT INTO plumbers SELECT i, CASE i WHEN 3 THEN 'Mick' ELSE first_name() END, CASE i WHEN 3 THEN 'Rourke' ELSE last_name() END, nth(i,'Tuam','Ennis','Mallow','Tralee'), nth(i,'Galway','Clare','Cork','Kerry'), day('1958-01-01','2002-01-01'), day('2019-01-01','2023-12-31'), chance(.5) FROM n LIMIT 38;
CREATE TABLE wholesalers (wholesaler_key INTEGER PRIMARY KEY, name TEXT, county TEXT);
INSERT INTO wholesalers SELECT i, nth(i,'Copperline','Aquaflo','Thermex','Valvo','Polyduct','Sealrite','Hydra','Tapco'), nth(i,'Dublin','Cork','Louth') FROM n LIMIT 8;
CREATE TABLE stock_items (item_key INTEGER PRIMARY KEY, item_name TEXT, department TEXT, wholesaler_key INTEGER REFERENCES wholesalers(wholesaler_key), price REAL, quantity INTEGER, reorder_point INTEGER, bore_mm INTEGER);
INSERT INTO stock_items SELECT i, nth((i+5)/6,'Copper','Brass','Steel','Plastic','Chrome')||' '||nth(i,'Pipe','Valve','Elbow','Tap','Trap','Manifold'), nth(i,'Pipework','Valves','Fittings','Bathroom','Drainage','Heating'), whole(1,8), amount(3,70), whole(0,220), whole(15,60), pick(15,22,28) FROM n LIMIT 30;
CREATE TABLE tickets (ticket_no INTEGER PRIMARY KEY, plumber_key INTEGER REFERENCES plumbers(plumber_key), staff_key INTEGER REFERENCES counter_staff(staff_key), ticket_date DATE, tender TEXT, minutes_waited INTEGER);
INSERT INTO tickets SELECT i, CASE WHEN i<4 THEN 3 ELSE whole(1,34) END, whole(2,9), day('2022-01-01','2024-12-22'), pick('Cash','Card','Account'), whole(0,25) FROM n LIMIT 160;
CREATE TABLE ticket_rows (row_key INTEGER PRIMARY KEY, ticket_no INTEGER REFERENCES tickets(ticket_no), item_key INTEGER REFERENCES stock_items(item_key), price REAL, quantity INTEGER, percent_off INTEGER);
INSERT INTO ticket_rows SELECT i, CASE WHEN i<=160 THEN i ELSE whole(1,160) END, whole(1,27), amount(3,68), whole(1,14), pick(0,0,10,20,25) FROM n LIMIT 390;
CREATE TABLE quotes (quote_no INTEGER PRIMARY KEY, plumber_key INTEGER REFERENCES plumbers(plumber_key), quote_date DATE, estimate REAL, outcome TEXT);
INSERT INTO quotes SELECT i, whole(1,38), day('2022-01-01','2024-12-22'), amount(200,4000), pick('Open','Accepted','Declined') FROM n LIMIT 60;
