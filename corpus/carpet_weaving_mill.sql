-- A weaving mill's looms, cloths and pieces.
CREATE TABLE LOOM_M (LM_NO INTEGER PRIMARY KEY, LM_NM TEXT, LM_TYP TEXT, SHED_NM TEXT, PICKS_PM INTEGER, INST_YR INTEGER, IDLE_FG TEXT);
INSERT INTO LOOM_M SELECT i, nth(i,'Betsy','Clatter','Dornier','Edna','Flyer','Goliath','Hattersley'), nth(i,'Shuttle','Rapier','Airjet'), nth(i,'Top Shed','River Shed'), whole(9,80)*10, whole(1958,2021), CASE WHEN i>5 THEN 'Y' ELSE 'N' END FROM n LIMIT 7;
CREATE TABLE YARN_M (YN_NO INTEGER PRIMARY KEY, YN_DSC TEXT, FIBRE TEXT, SPNR_NM TEXT, CST_KG REAL, STK_KG INTEGER);
INSERT INTO YARN_M VALUES (1,'Peat Brown','Wool','Calder Spinners',18,420),(2,'Moss Green','Wool','Calder Spinners',19.5,0),(3,'Ecru','Linen','Lys Filature',26,150),(4,'Navy','Wool','Border Yarns',17,880),(5,'Dove Grey','Cashmere','Border Yarns',140,35),(6,'Scarlet','Silk','Como Seta',95,12);
CREATE TABLE CLTH_M (CL_NO INTEGER PRIMARY KEY, CL_NM TEXT, WEAVE TEXT, WARP_YN INTEGER REFERENCES YARN_M(YN_NO), WEFT_YN INTEGER REFERENCES YARN_M(YN_NO), WDTH_CM INTEGER, WT_GSM INTEGER, PRC_M REAL, END_USE TEXT);
INSERT INTO CLTH_M SELECT i, nth(i,'Moorland','Glen Check','Harbour','Estate','Mist','Regent','Bothy','Runner'), nth(i,'Twill','Herringbone','Plain'), nth(i,1,4,4,2,5,3), nth(i,2,1,4,1,3,6,1), pick(75,140,150), whole(22,95)*10, whole(28,160), nth(i,'Jackets','Upholstery','Blankets','Carpet') FROM n LIMIT 8;
CREATE TABLE OPER_M (OP_NO INTEGER PRIMARY KEY, OP_NM TEXT, ST_DT DATE);
INSERT INTO OPER_M SELECT i, nth(i,'Annie Sugden','Bashir Lal','Cora Firth','Des Haigh','Elke Baum'), day('1990-01-01','2023-01-01') FROM n LIMIT 5;
CREATE TABLE PIECE_T (PC_NO INTEGER PRIMARY KEY, CL_NO INTEGER REFERENCES CLTH_M(CL_NO), LM_NO INTEGER REFERENCES LOOM_M(LM_NO), WVR_NO INTEGER REFERENCES OPER_M(OP_NO), MNDR_NO INTEGER REFERENCES OPER_M(OP_NO), WVN_DT DATE, LOOM_LEN_M REAL, FIN_LEN_M REAL, FLT_CNT INTEGER, STOP_CNT INTEGER, QLTY TEXT);
INSERT INTO PIECE_T SELECT i, whole(1,7), whole(1,6), whole(1,5), pick(NULL,1,3), day('2024-01-01','2025-06-14'), whole(55,72), whole(46,55), pick(0,whole(1,14)), whole(0,30), pick('First','First','First','Second','Reject') FROM n LIMIT 190;
