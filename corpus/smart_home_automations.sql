-- A smart-home service: homes, rooms, devices, scenes and alerts.
CREATE TABLE homes (home_id INTEGER PRIMARY KEY, nickname TEXT, owner_name TEXT, city TEXT, floor_area INTEGER, subscription TEXT);
INSERT INTO homes SELECT i, nth(i,'Birch','Lake','Hill','Mill')||' '||nth(i,'House','Cottage','Loft'), person(), pick('Ghent','Tampere','Porto'), whole(45,260), pick('free','plus','premium') FROM n LIMIT 12;
CREATE TABLE products (product_id INTEGER PRIMARY KEY, model_name TEXT, manufacturer TEXT, device_type TEXT, price REAL, watts REAL);
INSERT INTO products SELECT i, nth(i,'Glow','Watch','Therma','Bolt')||' '||nth(i,'Mini','Max','One'), nth(i,'Lumio','Hearth','Sentra'), nth(i,'light','camera','thermostat','lock'), whole(15,250), amount(1,14) FROM n LIMIT 12;
CREATE TABLE protocols (protocol_id INTEGER PRIMARY KEY, protocol_name TEXT, range_m INTEGER);
INSERT INTO protocols VALUES (1,'Zigbee',20),(2,'WiFi',45),(3,'Thread',30),(4,'Bluetooth',10),(5,'Infrared',5);
CREATE TABLE product_protocols (product_id INTEGER REFERENCES products(product_id), protocol_id INTEGER REFERENCES protocols(protocol_id), PRIMARY KEY(product_id,protocol_id));
INSERT OR IGNORE INTO product_protocols SELECT (i-1)%12+1, whole(1,4) FROM n LIMIT 34;
CREATE TABLE devices (device_id INTEGER PRIMARY KEY, home_id INTEGER REFERENCES homes(home_id), product_id INTEGER REFERENCES products(product_id), serial_no TEXT, room TEXT, battery_pct INTEGER, signal_pct INTEGER, is_online INTEGER, installed_on DATE);
INSERT INTO devices SELECT i, whole(1,11), whole(1,11), 'SN'||(4000+i), pick('kitchen','bedroom','garage','hallway'), pick(NULL,whole(1,100),whole(1,100)), whole(10,100), chance(0.8), day('2022-06-01','2024-12-30') FROM n LIMIT 90;
CREATE TABLE scenes (scene_id INTEGER PRIMARY KEY, scene_name TEXT, trigger_type TEXT, enabled INTEGER, run_count INTEGER);
INSERT INTO scenes SELECT i, nth(i,'Good Night','Wake Up','Movie Time','Away','Dinner','Holiday','Party','Reading'), nth(i,'schedule','voice','motion'), i%4>0, whole(5,900) FROM n LIMIT 8;
CREATE TABLE scene_devices (scene_id INTEGER REFERENCES scenes(scene_id), device_id INTEGER REFERENCES devices(device_id), PRIMARY KEY(scene_id,device_id));
INSERT OR IGNORE INTO scene_devices SELECT whole(1,7), whole(1,75) FROM n LIMIT 140;
CREATE TABLE alerts (alert_id INTEGER PRIMARY KEY, device_id INTEGER REFERENCES devices(device_id), severity TEXT, raised_at DATETIME, cleared_at DATETIME);
INSERT INTO alerts SELECT i, whole(1,70), pick('info','warning','critical'), moment('2025-01-01','2025-06-12'), NULL FROM n LIMIT 160;
UPDATE alerts SET cleared_at=datetime(raised_at,'+'||whole(1,60)||' hours') WHERE alert_id%5>0;
