-- Quarries selling stone by the tonne.
CREATE TABLE quarries (quarry_id INTEGER PRIMARY KEY, quarry TEXT, rock TEXT, nearest_town TEXT, reserves_tonnes INTEGER);
INSERT INTO quarries VALUES (1,'Crag End','Granite','Shap',4200000),(2,'White Scar','Limestone','Settle',9100000),(3,'Holme Pit','Sandstone','Ripon',800000);
CREATE TABLE grades (grade_id INTEGER PRIMARY KEY, product TEXT, product_class TEXT, quarry_id INTEGER REFERENCES quarries, size_mm INTEGER, gate_price REAL, production_cost REAL, stockpile_tonnes REAL, is_recycled INTEGER);
INSERT INTO grades SELECT i, nth(i,'Rail Ballast','Sub Base','Sharp Sand','Chippings','Pipe Bedding','Building Sand','Gabion Stone','Crusher Run','Grit','Armour Rock'), nth(i,'Stone','Fill','Sand'), nth(i,1,2,3), nth(i,50,40,4,10,6,2,150,75,3,900), amount(14,48), amount(5,12), nth(i,5200,18000,0,950,3100), i IN (5,8) FROM n LIMIT 10;
CREATE TABLE operators (operator_id INTEGER PRIMARY KEY, operator_name TEXT, quarry_id INTEGER REFERENCES quarries, foreman_id INTEGER REFERENCES operators, shift TEXT, start_year INTEGER);
INSERT INTO operators SELECT i, nth(i,'Ken Airey','Lynne Raw','Dougal Kerr','Asif Mir','Tina Holt','Joe Capstick'), nth(i,1,2,3), nth(i,NULL,1,1,1,2,3), nth(i,'Early','Late'), whole(1995,2023) FROM n LIMIT 6;
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, customer TEXT, line_of_work TEXT, town TEXT, cash_account INTEGER);
INSERT INTO customers SELECT i, nth(i,'Pennine','Lune','Eden','Dales','Border')||' '||nth(i,'Highways','Concrete','Landscapes'), nth(i,'Roads','Readymix','Gardens'), nth(i,'Kendal','Settle','Penrith','Skipton'), i%4=0 FROM n LIMIT 15;
CREATE TABLE hauliers (haulier_id INTEGER PRIMARY KEY, haulier TEXT, town TEXT, wagons INTEGER);
INSERT INTO hauliers VALUES (1,'Bell Tippers','Penrith',22),(2,'Metcalfe','Settle',9),(3,'Fell Freight','Kendal',14),(4,'Greenway','Skipton',3);
CREATE TABLE weigh_tickets (ticket_id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, haulier_id INTEGER REFERENCES hauliers, operator_id INTEGER REFERENCES operators, grade_id INTEGER REFERENCES grades, time_in DATETIME, time_out DATETIME, destination_town TEXT, tare_tonnes REAL, net_tonnes REAL, rate_per_tonne REAL, haulage_charge REAL, levy REAL);
INSERT INTO weigh_tickets SELECT i, whole(1,14), whole(1,3), whole(1,6), whole(1,9), datetime(day('2024-01-01','2025-06-14'),'+'||whole(380,990)||' minutes'), NULL, pick('Kendal','Settle','Penrith','Lancaster'), amount(8,15), amount(4,29), amount(13,44), amount(40,260), amount(8,58) FROM n LIMIT 200;
UPDATE weigh_tickets SET time_out=datetime(time_in,'+'||whole(8,55)||' minutes');
