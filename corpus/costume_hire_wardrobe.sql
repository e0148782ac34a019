-- A costume hire shop's hirers, wardrobe staff, costumes and hires.
CREATE TABLE hirer (id INTEGER PRIMARY KEY, full_name TEXT, kind TEXT, city TEXT, email TEXT, joined DATE);
INSERT INTO hirer SELECT i, CASE i WHEN 1 THEN 'Lottie Vane' WHEN 2 THEN 'Rufus Dale' ELSE person() END, nth(i,'individual','school','individual','theatre'), nth(i,'Leeds','York','Hull'), CASE WHEN i%7 THEN 'dress'||i||'@example.com' END, day('2019-01-01','2023-12-30') FROM n LIMIT 48;
CREATE TABLE department (id INTEGER PRIMARY KEY, name TEXT, floor INTEGER, budget INTEGER);
INSERT INTO department VALUES (1,'Front Desk',1,18000),(2,'Alterations',2,26000),(3,'Laundry',1,14000),(4,'Millinery',3,6000);
CREATE TABLE staff (id INTEGER PRIMARY KEY, full_name TEXT, department_id INTEGER REFERENCES department(id), manager_id INTEGER REFERENCES staff(id), annual_pay INTEGER, part_time INTEGER);
INSERT INTO staff VALUES (1,'Odile Ferry',1,NULL,39000,0),(2,'Sunil Rao',1,1,25000,0),(3,'Bess Tully',1,1,14000,1),(4,'Magda Orlov',2,1,31000,0),(5,'Kit Lomas',2,4,16000,1),(6,'Wyn Parry',3,4,22000,0);
CREATE TABLE costume (id INTEGER PRIMARY KEY, title TEXT, era TEXT, size TEXT, weekly_rate REAL, replacement_cost REAL, condition TEXT);
INSERT INTO costume SELECT i, nth(i,'Pirate Captain','Flapper Dress','Centurion','Chimney Urchin','Ball Gown','Court Jester','Highwayman','Gangster Suit','Senator Toga','Governess','Knight Templar','Plague Doctor','Mad Hatter','Vestal Robe'), nth(i,'Georgian','Twenties','Roman','Victorian','Georgian','Medieval','Georgian','Twenties','Roman','Victorian','Medieval','Medieval','Victorian','Roman'), nth(i,'Large','Small','Medium'), 15+i*5%41, whole(8,70)*10, nth(i,'good','good','worn','new') FROM n LIMIT 14;
CREATE TABLE hire (id INTEGER PRIMARY KEY, hirer_id INTEGER REFERENCES hirer(id), served_by INTEGER REFERENCES staff(id), out_date DATE, due_date DATE, returned_date DATE, deposit REAL, occasion TEXT);
INSERT INTO hire SELECT i, (i-1)%(30+i%14)+1, whole(1,3), day('2024-01-05','2025-06-01'), NULL, NULL, whole(2,15)*10, pick('party','play','film','wedding') FROM n LIMIT 190;
UPDATE hire SET due_date=date(out_date,'+7 days'), returned_date=CASE WHEN id%11 THEN date(out_date,'+'||whole(2,12)||' days') END;
CREATE TABLE hire_line (hire_id INTEGER REFERENCES hire(id), costume_id INTEGER REFERENCES costume(id), quantity INTEGER, price REAL, damaged INTEGER, PRIMARY KEY (hire_id, costume_id));
INSERT OR IGNORE INTO hire_line SELECT (i-1)%190+1, whole(1,13), whole(1,6), whole(15,55), chance(0.08) FROM n LIMIT 380;
