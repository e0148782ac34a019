-- A maker of climbing gear selling to dealers abroad.
CREATE TABLE dim_market (market_key INTEGER PRIMARY KEY, country_name TEXT, continent TEXT, currency TEXT, tariff_pct REAL);
INSERT INTO dim_market VALUES (1,'Spain','Europe','EUR',0),(2,'Japan','Asia','JPY',4.5),(3,'Chile','South America','CLP',6),(4,'Norway','Europe','NOK',2),(5,'Nepal','Asia','NPR',15);
CREATE TABLE dim_dealer (dealer_key INTEGER PRIMARY KEY, dealer_name TEXT, dealer_city TEXT, market_key INTEGER REFERENCES dim_market, dealer_level TEXT, store_count INTEGER, is_exclusive INTEGER);
INSERT INTO dim_dealer SELECT i, nth(i,'Crux','Summit','Granite','Belay')||' '||nth(i,'Sports','Outdoor','Alpine','Supply','Gear'), nth(i,'Bilbao','Nagano','Santiago','Tromso','Pokhara'), nth(i,1,2,3,4,5), nth(i,'Platinum','Preferred','Basic'), whole(1,25), chance(0.3) FROM n LIMIT 20;
CREATE TABLE dim_employee (employee_key INTEGER PRIMARY KEY, employee_name TEXT, job_title TEXT, parent_employee_key INTEGER REFERENCES dim_employee, hire_date DATE, vacation_hours INTEGER, sick_hours INTEGER);
INSERT INTO dim_employee SELECT i, nth(i,'Ueli Graf','Lynn Pace','Yuji Abe','Josune Bel','Alex Thorn'), nth(i,'Export Director','Area Manager','Area Manager','Sales Assistant','Sales Assistant'), nth(i,NULL,1,1,2,3), day('2012-01-01','2022-12-01'), whole(20,160), whole(0,60) FROM n LIMIT 5;
CREATE TABLE dim_gear_family (family_key INTEGER PRIMARY KEY, family_name TEXT, safety_critical TEXT);
INSERT INTO dim_gear_family VALUES (1,'Ropes','Yes'),(2,'Hardware','Yes'),(3,'Footwear','No'),(4,'Bags','No');
CREATE TABLE dim_gear (gear_key INTEGER PRIMARY KEY, gear_name TEXT, family_key INTEGER REFERENCES dim_gear_family, colour TEXT, weight_g INTEGER, consumer_price REAL, factory_cost REAL, stock_units INTEGER, retired_date DATE);
INSERT INTO dim_gear SELECT i, nth(i,'Dry Line','Quickdraw','Edge Slipper','Chalk Bag','Half Rope','Ice Screw','Approach Shoe','Haul Sack','Static Cord','Carabiner','Winter Boot','Crag Pack'), nth(i,1,2,3,4), nth(i,'Red','Blue','Orange'), whole(40,3800), amount(60,260), amount(8,30), nth(i,500,1800,0,240,75), CASE WHEN i%5=0 THEN day('2024-06-01','2025-05-01') END FROM n LIMIT 12;
CREATE TABLE export_header (export_key INTEGER PRIMARY KEY, dealer_key INTEGER REFERENCES dim_dealer, employee_key INTEGER REFERENCES dim_employee, order_date DATE, arrival_date DATE, transport_mode TEXT, freight_amount REAL, insurance_amount REAL);
INSERT INTO export_header SELECT i, whole(1,19), whole(2,5), day('2022-06-01','2025-05-01'), NULL, pick('Air','Sea','Road'), amount(80,1400), amount(10,120) FROM n LIMIT 110;
UPDATE export_header SET arrival_date=date(order_date,'+'||whole(4,44)||' days');
CREATE TABLE export_line (export_key INTEGER REFERENCES export_header, gear_key INTEGER REFERENCES dim_gear, order_quantity INTEGER, dealer_price REAL);
INSERT INTO export_line SELECT i%110+1, whole(1,11), whole(5,150), amount(31,120) FROM n LIMIT 200;
