-- A shoe brand's wholesale order book, by season.
CREATE TABLE season (season_id INTEGER PRIMARY KEY, season_name TEXT, marketing_budget REAL);
INSERT INTO season VALUES (1,'Spring',40000),(2,'Summer',25000),(3,'Autumn',55000),(4,'Winter',60000);
CREATE TABLE factory (factory_id INTEGER PRIMARY KEY, factory_name TEXT, city TEXT, country TEXT, workers INTEGER);
INSERT INTO factory VALUES (1,'Calcados Norte','Felgueiras','Portugal',140),(2,'Saigon Sole','Bien Hoa','Vietnam',2200),(3,'Leon Botas','Leon','Mexico',380);
CREATE TABLE shoe (shoe_id INTEGER PRIMARY KEY, style_name TEXT, shoe_type TEXT, wearer TEXT, upper TEXT, season_id INTEGER REFERENCES season, factory_id INTEGER REFERENCES factory, retail_price REAL, wholesale_price REAL, fob_cost REAL, pairs_free_stock INTEGER);
INSERT INTO shoe SELECT i, nth(i,'Rambler','Court','Lido','Penny','Chelsea','Sprint','Capri','Tassel','Logger','Skate','Fisher','Driver','Jodhpur','Retro'), nth(i,'Boot','Sneaker','Sandal','Loafer'), nth(i,'Men','Women','Kids'), nth(i,'Leather','Canvas','Suede','Leather','Suede'), nth(i,4,1,2,3), whole(1,3), whole(95,220), whole(45,90), whole(15,40), nth(i,600,80,1500,0,240) FROM n LIMIT 14;
CREATE TABLE sales_agent (agent_id INTEGER PRIMARY KEY, agent_name TEXT, country TEXT, head_agent_id INTEGER REFERENCES sales_agent, retainer REAL);
INSERT INTO sales_agent VALUES (1,'Signe Bak','Denmark',NULL,4000),(2,'Hugo Maes','Belgium',1,2200),(3,'Alba Cano','Spain',1,2500),(4,'Finn Roos','Denmark',2,0),(5,'Nico Vidal','Spain',3,1200);
CREATE TABLE retailer (retailer_id INTEGER PRIMARY KEY, retailer_name TEXT, channel TEXT, city TEXT, country TEXT, agent_id INTEGER REFERENCES sales_agent, doors INTEGER);
INSERT INTO retailer SELECT i, nth(i,'Step','Sole','Stride','Heel','Lace')||' '||nth(i,'Society','Market','Studio','Room'), nth(i,'Boutique','Department Store','Online'), nth(i,'Aarhus','Antwerp','Seville','Lisbon'), nth(i,'Denmark','Belgium','Spain','Portugal'), whole(1,5), nth(i,whole(1,3),whole(4,30),0) FROM n LIMIT 20;
CREATE TABLE preorder (preorder_id INTEGER PRIMARY KEY, retailer_id INTEGER REFERENCES retailer, written_on DATE, ship_by DATE, shipped_on DATE, carriage REAL, is_reorder INTEGER);
INSERT INTO preorder SELECT i, whole(1,19), day('2023-01-01','2025-04-01'), NULL,NULL, amount(20,240), chance(0.35) FROM n LIMIT 110;
UPDATE preorder SET ship_by=date(written_on,'+60 days'), shipped_on=CASE WHEN chance(0.9) THEN date(written_on,'+'||whole(25,74)||' days') END;
CREATE TABLE preorder_line (preorder_id INTEGER REFERENCES preorder, shoe_id INTEGER REFERENCES shoe, eu_size INTEGER, pairs INTEGER);
INSERT INTO preorder_line SELECT i%110+1, whole(1,13), whole(34,46), whole(1,15)*6 FROM n LIMIT 200;
