-- A fulfilment centre: items, bins, stock in bins, pickers, pick tasks and moves between bins.
CREATE TABLE item (sku TEXT PRIMARY KEY, description TEXT, brand TEXT, abc_class TEXT, weight_g INTEGER, cost REAL, discontinued INTEGER);
INSERT INTO item VALUES ('YM-01','Yoga Mat','Flexa','A',1100,9.5,0),('KB-12','Kettlebell 12kg','Flexa','C',12000,21,0),('WB-75','Water Bottle','Hydra','A',180,3.2,0),('HT-02','Head Torch','Lumen','B',95,7.8,0),('TN-2P','Two Person Tent','Ridge','B',2600,64,0),('SB-30','Sleeping Bag','Ridge','B',1450,31,0),('CS-01','Camping Stove','Ridge','C',420,14,1),('JR-05','Jump Rope','Flexa','A',150,2.1,0),('LN-09','Solar Lantern','Lumen','C',310,11,1);
CREATE TABLE bin (bin_id INTEGER PRIMARY KEY, bin_code TEXT, zone TEXT, shelf_level INTEGER, max_units INTEGER);
INSERT INTO bin SELECT i, 'B'||(100+i), nth(i,'Fast Pick','Mezzanine','Bulk','Returns'), whole(1,5), pick(100,200,400) FROM n LIMIT 40;
CREATE TABLE bin_stock (bin_id INTEGER PRIMARY KEY REFERENCES bin(bin_id), sku TEXT REFERENCES item(sku), units INTEGER);
INSERT INTO bin_stock SELECT i, nth(i,'YM-01','KB-12','WB-75','HT-02','TN-2P','SB-30','CS-01'), whole(4,190) FROM n LIMIT 34;
CREATE TABLE picker (picker_id INTEGER PRIMARY KEY, picker_name TEXT, contract TEXT, shift TEXT, started_on TEXT, hourly_wage REAL);
INSERT INTO picker SELECT i, nth(i,'Kacper Duda','Imani Cole','Florin Pop','Jess Harte','Abdi Warsame','Lucy Tran','Gareth Pugh','Noor Rahman'), nth(i,'permanent','agency','permanent'), nth(i,'day','night'), day('2021-01-01','2024-12-01'), amount(11.5,15) FROM n LIMIT 8;
CREATE TABLE pick_task (task_id INTEGER PRIMARY KEY, order_ref TEXT, sku TEXT REFERENCES item(sku), picker_id INTEGER REFERENCES picker(picker_id), qty_requested INTEGER, qty_picked INTEGER, started_at TEXT, finished_at TEXT, metres_walked INTEGER, mispick INTEGER);
INSERT INTO pick_task SELECT i, 'W'||whole(500,760), pick('YM-01','YM-01','KB-12','WB-75','WB-75','HT-02','TN-2P','SB-30','JR-05'), whole(1,7), whole(1,9), NULL, moment('2025-01-01','2025-06-15'), NULL, whole(8,260), chance(0.06) FROM n LIMIT 600;
UPDATE pick_task SET qty_picked=qty_requested-chance(0.1), finished_at=datetime(started_at,whole(15,420)||' seconds');
CREATE TABLE stock_move (move_id INTEGER PRIMARY KEY, sku TEXT REFERENCES item(sku), from_bin_id INTEGER REFERENCES bin(bin_id), to_bin_id INTEGER REFERENCES bin(bin_id), units_moved INTEGER, moved_on TEXT, reason TEXT);
INSERT INTO stock_move SELECT i, pick('YM-01','WB-75','HT-02','TN-2P','CS-01'), whole(1,20), whole(21,38), whole(2,80), day('2024-09-01','2025-06-15'), pick('replenishment','replenishment','consolidation','damage') FROM n LIMIT 200;
