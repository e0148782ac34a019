-- A distillery's bonded warehouses, casks and bottlings, with prefixed names.
CREATE TABLE bd_shed (sh_id INTEGER PRIMARY KEY, sh_name TEXT, sh_style TEXT, sh_max_casks INTEGER, sh_keeper TEXT);
INSERT INTO bd_shed VALUES (1,'Shore','Dunnage',400,'Callum Rae'),(2,'Kirk','Dunnage',250,'Morag Innes'),(3,'Brae','Racked',3000,'Callum Rae'),(4,'New Bond','Palletised',8000,'Iain Gow');
CREATE TABLE bd_wood (wd_id INTEGER PRIMARY KEY, wd_prev_fill TEXT, wd_oak TEXT, wd_cooperage TEXT, wd_cost REAL);
INSERT INTO bd_wood VALUES (1,'Bourbon','American','Kelvin Staves',180),(2,'Sherry','Spanish','Toneles Ruiz',950),(3,'Port','French','Douro Tanoaria',620),(4,'Rum','American','Kelvin Staves',260),(5,'Madeira','French','Douro Tanoaria',700);
CREATE TABLE bd_holder (hl_id INTEGER PRIMARY KEY, hl_name TEXT, hl_country TEXT, hl_trade INTEGER);
INSERT INTO bd_holder SELECT i, nth(i,'House Stock','Nordic Malt Club','Kato Spirits','Old Alliance Blenders','Greta Holm','Peter Strauss','Dram Society'), nth(i,'Scotland','Sweden','Japan','France','Sweden','Germany','Scotland'), i IN (1,3,4) FROM n LIMIT 7;
CREATE TABLE bd_cask (ck_no INTEGER PRIMARY KEY, ck_wd_id INTEGER REFERENCES bd_wood(wd_id), ck_sh_id INTEGER REFERENCES bd_shed(sh_id), ck_hl_id INTEGER REFERENCES bd_holder(hl_id), ck_size TEXT, ck_filled DATE, ck_emptied DATE, ck_orig_ltr REAL, ck_curr_ltr REAL, ck_orig_abv REAL, ck_curr_abv REAL, ck_peated INTEGER, ck_leaking INTEGER, ck_value REAL);
INSERT INTO bd_cask SELECT i, whole(1,4), whole(1,4), pick(1,1,whole(1,6)), nth(i,'Barrel','Hogshead','Butt'), day('1998-01-01','2021-01-01'), CASE WHEN i%4=0 THEN day('2024-01-01','2025-06-01') END, nth(i,200,250,500), round(nth(i,200,250,500)*amount(.6,.95)), pick(63.5,68), amount(44,62), chance(.35), chance(.08), whole(20,400)*100 FROM n LIMIT 160;
CREATE TABLE bd_move (mv_id INTEGER PRIMARY KEY, mv_ck_no INTEGER REFERENCES bd_cask(ck_no), mv_from_sh INTEGER REFERENCES bd_shed(sh_id), mv_to_sh INTEGER REFERENCES bd_shed(sh_id), mv_date DATE, mv_reason TEXT);
INSERT INTO bd_move SELECT i, whole(1,100), i%4+1, (i+whole(1,3))%4+1, day('2021-02-01','2023-12-31'), pick('Space','Sampling','Repair') FROM n LIMIT 70;
