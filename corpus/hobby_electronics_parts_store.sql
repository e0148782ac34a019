-- An online store of electronic parts; categories nest.
CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT, parent_id INTEGER REFERENCES categories(id));
INSERT INTO categories VALUES (1,'Boards',NULL),(2,'Components',NULL),(3,'Microcontrollers',1),(4,'Shields',1),(5,'Sensors',2),(6,'Motors',2);
CREATE TABLE vendors (id INTEGER PRIMARY KEY, name TEXT, city TEXT, country TEXT, lead_time_days INTEGER);
INSERT INTO vendors VALUES (1,'Sunwave','Shenzhen','China',28),(2,'Tinkerlab','Turin','Italy',8),(3,'Hsin Micro','Hsinchu','Taiwan',19),(4,'Pearl Motion','Dongguan','China',35);
CREATE TABLE parts (id INTEGER PRIMARY KEY, name TEXT, category_id INTEGER REFERENCES categories(id), vendor_id INTEGER REFERENCES vendors(id), voltage REAL, list_price REAL, cost REAL, stock_qty INTEGER, reserved_qty INTEGER, datasheet_url TEXT, end_of_life INTEGER);
INSERT INTO parts SELECT i, nth(i,'Nano Board','Relay Shield','Humidity Probe','Micro Servo','Wifi Board','GPS Shield','Lidar Module','Stepper','Pico Board','Audio Shield','Gas Detector','Vibration Disc','Mega Board','Touch Shield'), nth(i,3,4,5,6), whole(1,4), pick(3.3,5,12), amount(6,45), amount(1,5), nth(i,400,35,0,1200,90), whole(0,60), pick(NULL,'docs/'||i||'.pdf','docs/'||i||'.pdf'), i%5=0 FROM n LIMIT 14;
CREATE TABLE users (id INTEGER PRIMARY KEY, username TEXT, name TEXT, city TEXT, country TEXT, account_type TEXT, created_at DATE);
INSERT INTO users SELECT i, CASE i WHEN 1 THEN 'solderfox' ELSE lower(first_name())||i END, person(), nth(i,'Turin','Austin','Pune','Graz'), nth(i,'Italy','USA','India','Austria'), pick('hobbyist','hobbyist','educator','business'), day('2021-01-01','2023-12-31') FROM n LIMIT 45;
CREATE TABLE pickers (id INTEGER PRIMARY KEY, name TEXT, shift TEXT, lead_id INTEGER REFERENCES pickers(id));
INSERT INTO pickers VALUES (1,'Rhea Moss','day',NULL),(2,'Ivo Petr','day',1),(3,'Gwen Salo','night',1),(4,'Abe Lund','night',3);
CREATE TABLE carts (id INTEGER PRIMARY KEY, user_id INTEGER REFERENCES users(id), picker_id INTEGER REFERENCES pickers(id), checked_out_at DATETIME, shipped_at DATETIME, shipping_method TEXT, shipping_price REAL);
INSERT INTO carts SELECT i, i%41+1, whole(1,4), moment('2024-01-01','2025-06-11'), NULL, pick('economy','tracked','express'), amount(2,28) FROM n LIMIT 120;
UPDATE carts SET shipped_at=datetime(checked_out_at,'+'||whole(2,80)||' hours') WHERE chance(0.92);
CREATE TABLE cart_parts (cart_id INTEGER REFERENCES carts(id), part_id INTEGER REFERENCES parts(id), qty INTEGER, price REAL);
INSERT INTO cart_parts SELECT i%120+1, whole(1,13), pick(1,2,3,5,10,25), amount(5,42) FROM n LIMIT 200;
CREATE TABLE reviews (id INTEGER PRIMARY KEY, part_id INTEGER REFERENCES parts(id), user_id INTEGER REFERENCES users(id), stars INTEGER);
INSERT INTO reviews SELECT i, whole(1,12), whole(1,30), pick(1,3,4,4,5,5) FROM n LIMIT 70;
