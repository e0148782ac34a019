-- A calibration laboratory's instruments and certificates.
CREATE TABLE CAL_CUST (CUSTNO INTEGER PRIMARY KEY, CUSTNAME TEXT, INDUST TEXT, CONTACT TEXT, CONTRACT_YN TEXT);
INSERT INTO CAL_CUST SELECT i, nth(i,'Aerofab','Medipure','Torrent Pumps','Vega Motors','Dairygold Labs','Skyline Aero','Nucleon'), nth(i,'Aerospace','Pharma','Engineering','Automotive','Food'), person(), nth(i,'Y','N') FROM n LIMIT 7;
CREATE TABLE CAL_TECH (TECHNO INTEGER PRIMARY KEY, TECHNAME TEXT, LABSECT TEXT, SIGNATORY_YN TEXT);
INSERT INTO CAL_TECH VALUES (1,'Hanna Wirth','Mass','Y'),(2,'Joel Asante','Pressure','Y'),(3,'Mick Tandy','Electrical','N'),(4,'Preeti Rao','Mass','N'),(5,'Sean Lyle','Pressure','N');
CREATE TABLE CAL_INST (INSTNO INTEGER PRIMARY KEY, SERIALNO TEXT, INSTDESC TEXT, MFR TEXT, CUSTNO INTEGER REFERENCES CAL_CUST(CUSTNO), INTVL_MTH INTEGER, NEXTDUE DATE, TOLPCT REAL, SCRAPPED_YN TEXT);
INSERT INTO CAL_INST SELECT i, 'SN'||(4000+i), pick('Torque Wrench','Pressure Gauge','Balance','Multimeter','Depth Gauge'), pick('Fluke','Mettler','Norbar','Wika'), whole(1,6), pick(6,12,12,24), day('2025-03-01','2026-09-01'), pick(.5,1,2), pick('N','N','N','N','Y') FROM n LIMIT 75;
CREATE TABLE CAL_CERT (CERTNO INTEGER PRIMARY KEY, INSTNO INTEGER REFERENCES CAL_INST(INSTNO), CALBY INTEGER REFERENCES CAL_TECH(TECHNO), APPRBY INTEGER REFERENCES CAL_TECH(TECHNO), RECVDT DATE, RETNDT DATE, ERR_BEFORE REAL, ERR_AFTER REAL, RSLT TEXT, CALCHG REAL, REPCHG REAL, ONSITE_YN TEXT);
INSERT INTO CAL_CERT SELECT i, (i-1)%70+1, whole(1,5), pick(1,1,2,2,NULL), day('2023-06-01','2025-05-30'), NULL, amount(.05,3), amount(0,.6), pick('Pass','Pass','Adjusted','Fail'), whole(4,26)*10, pick(0,0,0,whole(3,30)*10), pick('Y','N','N') FROM n LIMIT 180;
UPDATE CAL_CERT SET RETNDT=date(RECVDT,'+'||whole(1,15)||' days') WHERE CERTNO%16;
