-- Quality control at a circuit board assembler: boards, lots, inspections and the defects found.
CREATE TABLE board (board_id INTEGER PRIMARY KEY, part_number TEXT, board_name TEXT, client TEXT, layers INTEGER, component_count INTEGER, lead_free INTEGER);
INSERT INTO board VALUES (1,'PB-100','Motor Controller','Torqline',6,412,1),(2,'PB-110','Battery Monitor','Torqline',4,188,1),(3,'PB-205','Pulse Sensor','Medisense',8,264,1),(4,'PB-310','Radar Front End','Aerodyne',12,930,0),(5,'PB-320','Cockpit Display','Aerodyne',10,701,0),(6,'PB-400','LED Driver','Lumo',2,46,1),(7,'PB-410','Smart Dimmer','Lumo',4,97,1);
CREATE TABLE lot (lot_id INTEGER PRIMARY KEY, lot_code TEXT, board_id INTEGER REFERENCES board(board_id), smt_line TEXT, built_on TEXT, lot_size INTEGER, on_hold INTEGER);
INSERT INTO lot SELECT i, 'L'||(2400+i), whole(1,6), pick('Line A','Line B','Line C'), day('2024-01-01','2025-06-05'), whole(4,40)*25, chance(0.1) FROM n LIMIT 140;
CREATE TABLE inspector (inspector_id INTEGER PRIMARY KEY, name TEXT, grade TEXT, certified_until TEXT);
INSERT INTO inspector VALUES (1,'Keiko Mori','senior','2026-02-01'),(2,'Abel Tesfaye','junior','2025-03-31'),(3,'Dana Kovac','senior','2025-11-15'),(4,'Ravi Menon','junior','2025-08-20'),(5,'Paula Ortiz','trainee',NULL);
CREATE TABLE inspection (inspection_id INTEGER PRIMARY KEY, lot_id INTEGER REFERENCES lot(lot_id), inspector_id INTEGER REFERENCES inspector(inspector_id), method TEXT, inspected_on TEXT, sampled INTEGER, rejected INTEGER, verdict TEXT);
INSERT INTO inspection SELECT i, whole(1,132), whole(1,4), pick('AOI','AOI','X-ray','visual','functional test'), NULL, pick(20,32,50,80), pick(0,0,1,2,3,5,9), NULL FROM n LIMIT 320;
UPDATE inspection SET inspected_on=(SELECT date(built_on,whole(0,8)||' days') FROM lot WHERE lot.lot_id=inspection.lot_id), verdict=CASE WHEN rejected>3 THEN 'fail' ELSE 'pass' END;
CREATE TABLE defect (defect_id INTEGER PRIMARY KEY, inspection_id INTEGER REFERENCES inspection(inspection_id), defect_type TEXT, severity TEXT, rework_minutes INTEGER, rework_cost REAL);
INSERT INTO defect SELECT i, whole(1,300), pick('solder bridge','solder bridge','tombstone','missing component','cold joint','void','wrong polarity'), pick('minor','minor','major','critical'), pick(NULL,whole(2,40),whole(5,90)), amount(2,140) FROM n LIMIT 400;
