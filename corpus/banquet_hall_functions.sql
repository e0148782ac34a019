-- A banqueting venue: rooms, clients, functions, what was served at them and who worked them.
CREATE TABLE fn_room (room_cd TEXT PRIMARY KEY, room_nm TEXT, seated_cap INTEGER, standing_cap INTEGER, has_stage INTEGER, std_hire_fee REAL);
INSERT INTO fn_room VALUES ('BAL','Grand Ballroom',300,450,1,3200),('ORA','Orangery',120,180,0,1600),('LIB','Library',40,60,0,550),('CEL','Cellar',80,150,1,900),('ROO','Roof Garden',50,110,0,1200);
CREATE TABLE fn_client (client_no INTEGER PRIMARY KEY, client_nm TEXT, client_kind TEXT, phone TEXT);
INSERT INTO fn_client SELECT i, CASE WHEN i<7 THEN nth(i,'Rotary Club','Halden Pharma','Lifeboat Fund','Marlow Bank','Cricket Club','Anita Desai') ELSE person() END, CASE WHEN i<7 THEN nth(i,'charity','corporate','charity','corporate','charity','private') ELSE 'private' END, CASE WHEN i<7 OR chance(0.85) THEN '01632 960'||(200+i) END FROM n LIMIT 50;
CREATE TABLE fn_event (event_no INTEGER PRIMARY KEY, client_no INTEGER REFERENCES fn_client(client_no), room_cd TEXT REFERENCES fn_room(room_cd), occasion TEXT, planner TEXT, starts_at DATETIME, ends_at DATETIME, pax_booked INTEGER, pax_actual INTEGER, hire_fee REAL, breakages REAL);
INSERT INTO fn_event SELECT i, pick(whole(1,6),whole(1,46)), pick('BAL','BAL','ORA','ORA','LIB','CEL'), pick('wedding','wedding','birthday','wake','awards dinner','conference'), pick('Celia Booth','Dominic Shaw','Yasmin Ali'), datetime(day('2023-06-01','2025-06-14'),'+'||pick(9,12,14,18,19)||' hours'), NULL, 0, 0, 0, pick(0,0,0,25,70,240) FROM n LIMIT 200;
UPDATE fn_event SET ends_at=datetime(starts_at,'+'||whole(2,10)||' hours'), pax_booked=CAST((SELECT seated_cap FROM fn_room r WHERE r.room_cd=fn_event.room_cd)*amount(0.5,1.1) AS INTEGER), hire_fee=(SELECT std_hire_fee FROM fn_room r WHERE r.room_cd=fn_event.room_cd)*pick(1,1,1,0.8,0.5,0);
UPDATE fn_event SET pax_actual=pax_booked+whole(-14,5);
CREATE TABLE fn_menu (menu_no INTEGER PRIMARY KEY, menu_nm TEXT, menu_grp TEXT, list_pp REAL, cost_pp REAL);
INSERT INTO fn_menu VALUES (1,'Three Course Dinner','food',58,22),(2,'Finger Buffet','food',19,7),(3,'Hot Buffet','food',32,13),(4,'Canapes','food',14,4.5),(5,'Prosecco Reception','drink',9,3),(6,'Tea and Coffee','drink',3.5,0.6),(7,'Hog Roast','food',26,12);
CREATE TABLE fn_event_menu (line_no INTEGER PRIMARY KEY, event_no INTEGER REFERENCES fn_event(event_no), menu_no INTEGER REFERENCES fn_menu(menu_no), servings INTEGER, charged_pp REAL);
INSERT INTO fn_event_menu SELECT i, 1+i%190, whole(1,6), whole(15,220), 0 FROM n LIMIT 400;
UPDATE fn_event_menu SET charged_pp=(SELECT list_pp FROM fn_menu m WHERE m.menu_no=fn_event_menu.menu_no)*pick(1,1,0.9);
CREATE TABLE fn_shift (shift_no INTEGER PRIMARY KEY, event_no INTEGER REFERENCES fn_event(event_no), worker TEXT, duty TEXT, hrs REAL, hourly_pay REAL);
INSERT INTO fn_shift SELECT i, 1+i%200, pick('Alfie','Bea','Caz','Dimitri','Esme','Femi'), pick('waiting','waiting','bar','kitchen','door'), whole(3,11), pick(12,12.5,14,16) FROM n LIMIT 450;
