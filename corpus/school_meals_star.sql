-- A council's school meals service, as a star schema.
CREATE TABLE d_kitchen (kitchen_id INTEGER PRIMARY KEY, kitchen_nm TEXT, head_cook_nm TEXT, daily_cap INTEGER, hygiene_scr INTEGER);
INSERT INTO d_kitchen VALUES (1,'Central','Brenda Oke',2400,5),(2,'Eastgate','Luis Prado',900,4),(3,'Moorside','Hetty Shaw',600,3),(4,'Riverbank','Kwame Osei',1200,5);
CREATE TABLE d_school (school_id INTEGER PRIMARY KEY, school_nm TEXT, phase_desc TEXT, town_nm TEXT, pupil_cnt INTEGER, fsm_pupil_cnt INTEGER, brkfst_club_flg INTEGER, feeds_school_id INTEGER REFERENCES d_school(school_id));
INSERT INTO d_school SELECT i, nth(i,'Kingsway High','Abbey Academy','St Annes','Beech Lane','St Pauls','Hilltop','Little Acorns','Weir Road','Orchard Park','Tinies'), nth(i,'Secondary','Secondary','Primary','Primary','Primary','Primary','Nursery','Primary','Special','Nursery'), nth(i,'Ashford','Bexton','Corley'), whole(200,1100), whole(20,180), chance(.5), CASE WHEN i IN (3,4,5,6,8) THEN i%2+1 END FROM n LIMIT 10;
CREATE TABLE d_dish (dish_id INTEGER PRIMARY KEY, dish_nm TEXT, veg_flg INTEGER, halal_flg INTEGER, kcal INTEGER, protein_g REAL, salt_g REAL, unit_cst REAL, unit_prc REAL);
INSERT INTO d_dish SELECT i, nth(i,'Fish Fingers','Cheese Pizza','Chicken Curry','Bean Chilli','Roast Chicken','Macaroni Cheese','Beef Lasagne','Lentil Bake'), 1-i%2, i%3<>1, whole(380,720), amount(10,34), amount(.5,2.4), amount(1,2.3), pick(2.4,2.6,2.9) FROM n LIMIT 8;
CREATE TABLE f_service (svc_id INTEGER PRIMARY KEY, svc_dt DATE, school_id INTEGER REFERENCES d_school(school_id), kitchen_id INTEGER REFERENCES d_kitchen(kitchen_id), dish_id INTEGER REFERENCES d_dish(dish_id), ord_qty INTEGER, srvd_qty INTEGER, waste_kg REAL, income_amt REAL, late_flg INTEGER);
INSERT INTO f_service SELECT i, day('2024-01-08','2025-06-14'), whole(1,9), whole(1,4), whole(1,7), whole(60,300), 0, amount(0,19), 0, chance(.12) FROM n LIMIT 200;
UPDATE f_service SET srvd_qty=ord_qty-whole(-8,40);
UPDATE f_service SET income_amt=round(srvd_qty*amount(1.5,2.6),2);
