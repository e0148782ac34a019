-- A marquee firm's customers, riggers, kit, events, lines and crews.
CREATE TABLE customer (customer_id INTEGER PRIMARY KEY, name TEXT, county TEXT, mobile TEXT);
INSERT INTO customer SELECT i, CASE i WHEN 1 THEN 'Fenella Drake' WHEN 2 THEN 'Miles Orton' ELSE person() END, nth(i,'Devon','Dorset','Somerset'), CASE WHEN i%6 THEN '07700 '||whole(900000,900999) END FROM n LIMIT 55;
CREATE TABLE rigger (rigger_id INTEGER PRIMARY KEY, name TEXT, day_pay REAL, seasonal INTEGER, ganger_id INTEGER REFERENCES rigger(rigger_id));
INSERT INTO rigger VALUES (1,'Baz Yeo',180,0,NULL),(2,'Kerry Luxton',155,0,1),(3,'Tomas Hruby',140,1,1),(4,'Alfie Coombe',105,1,2),(5,'Jo Venn',110,1,2);
CREATE TABLE kit (kit_id INTEGER PRIMARY KEY, item TEXT, category TEXT, list_price REAL, owned INTEGER, weight_kg REAL);
INSERT INTO kit VALUES (1,'Clearspan Bay','tent',240,40,180),(2,'Pagoda','tent',190,12,120),(3,'Trestle Table','furniture',7,150,14),(4,'Folding Chair','furniture',2,900,3),(5,'Chandelier','lighting',45,16,9),(6,'Festoon','lighting',20,60,4),(7,'Blower','heating',110,10,65);
CREATE TABLE event (event_id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customer(customer_id), event_type TEXT, ground TEXT, guests INTEGER, put_up DATE, taken_down DATE, delivery_charge REAL, paid_in_full INTEGER);
INSERT INTO event SELECT i, CASE WHEN i<5 THEN i%2+1 ELSE whole(1,50) END, pick('wedding','wedding','birthday','fete','corporate'), pick('grass','grass','gravel','tarmac'), whole(3,40)*10, day('2023-05-01','2025-06-07'), NULL, pick(0,60,90,150), chance(0.8) FROM n LIMIT 130;
UPDATE event SET taken_down=date(put_up,'+'||whole(2,8)||' days');
CREATE TABLE event_line (event_id INTEGER REFERENCES event(event_id), kit_id INTEGER REFERENCES kit(kit_id), quantity INTEGER, agreed_price REAL, PRIMARY KEY (event_id, kit_id));
INSERT INTO event_line SELECT event_id, kit_id, whole(1,owned/4), list_price*pick(1,1,0.9) FROM event, kit WHERE kit_id<7 AND (event_id*3+kit_id*kit_id)%7<4;
CREATE TABLE event_crew (event_id INTEGER REFERENCES event(event_id), rigger_id INTEGER REFERENCES rigger(rigger_id), days INTEGER, PRIMARY KEY (event_id, rigger_id));
INSERT OR IGNORE INTO event_crew SELECT (i-1)%126+1, whole(1,4), whole(1,3) FROM n LIMIT 320;
