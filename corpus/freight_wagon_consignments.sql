-- A rail freight operator's yards, locomotives and trains.
CREATE TABLE RF_YARD (YD_ID INTEGER PRIMARY KEY, YD_NAME TEXT, YD_KIND TEXT, SDG_CNT INTEGER, ELEC_IND TEXT);
INSERT INTO RF_YARD VALUES (1,'Immingham','Port',22,'N'),(2,'Daventry','Inland',12,'Y'),(3,'Mossend','Inland',16,'Y'),(4,'Peak Forest','Quarry',6,'N'),(5,'Tilbury','Port',9,'Y'),(6,'Margam','Works',14,'N');
CREATE TABLE RF_LOCO (LOCO_ID INTEGER PRIMARY KEY, LOCO_NAME TEXT, TRACTN TEXT, PWR_HP INTEGER, MAX_MPH INTEGER, BLT_YR INTEGER, HOME_YD INTEGER REFERENCES RF_YARD(YD_ID), LEASED_IND TEXT);
INSERT INTO RF_LOCO SELECT i, nth(i,'Atlas','Samson','Boudicca','Vulcan','Hercules','Juno','Titan','Minerva','Goliath'), nth(i,'Diesel','Diesel','Electric'), whole(20,65)*100, pick(60,75,87,100), whole(1985,2022), whole(1,6), nth(i,'Y','N') FROM n LIMIT 9;
CREATE TABLE RF_SHPR (SHPR_ID INTEGER PRIMARY KEY, SHPR_NAME TEXT, SHPR_CTRY TEXT);
INSERT INTO RF_SHPR VALUES (1,'Tarmill','UK'),(2,'Boxport','Netherlands'),(3,'Celtic Steel','UK'),(4,'Petronor','Norway'),(5,'Biofuel Direct','Canada'),(6,'Autotrain','Germany');
CREATE TABLE RF_TRAIN (TRN_NO INTEGER PRIMARY KEY, RUN_DT DATE, ORG_YD INTEGER REFERENCES RF_YARD(YD_ID), DST_YD INTEGER REFERENCES RF_YARD(YD_ID), LOCO_ID INTEGER REFERENCES RF_LOCO(LOCO_ID), SHPR_ID INTEGER REFERENCES RF_SHPR(SHPR_ID), DRVR_NAME TEXT, CMDTY TEXT, WGN_LDD INTEGER, WGN_MTY INTEGER, NET_TNS INTEGER, DEP_LATE_MIN INTEGER, ARR_LATE_MIN INTEGER, REV_AMT REAL, TRK_CHG REAL, HAZ_IND TEXT);
INSERT INTO RF_TRAIN SELECT i, day('2024-01-01','2025-06-15'), whole(1,6), 0, whole(1,8), whole(1,5), pick('Sid Parry','Jo Whelan','Amir Butt','Chris Noon','Dee Foley'), pick('Stone','Containers','Steel','Fuel','Biomass'), whole(4,30), pick(0,0,whole(1,14)), whole(300,2200), pick(0,whole(1,60)), pick(0,whole(1,110)), whole(40,220)*100, whole(6,40)*100, 'N' FROM n LIMIT 200;
UPDATE RF_TRAIN SET DST_YD=(ORG_YD+whole(0,4))%6+1, HAZ_IND=CASE WHEN CMDTY='Fuel' OR TRN_NO%23=0 THEN 'Y' ELSE 'N' END;
