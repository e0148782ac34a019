-- A reference sheet of chemical elements, with rounded values.
CREATE TABLE elements (AtomicNumber INTEGER PRIMARY KEY, Element TEXT, Symbol TEXT, AtomicMass REAL, Period INTEGER, "Group" INTEGER, Type TEXT, Phase TEXT, "Density (g/cm3)" REAL, "Melting Pt (K)" REAL, "Boiling Pt (K)" REAL, Electronegativity REAL, Radioactive TEXT, Discoverer TEXT, "Year Found" INTEGER, "Crust ppm" REAL);
INSERT INTO elements VALUES
(1,'Hydrogen','H',1.008,1,1,'Nonmetal','gas',0.00009,14,20,2.2,'no','Cavendish',1766,1400),(2,'Helium','He',4.003,1,18,'Noble Gas','gas',0.00018,NULL,4,NULL,'no','Janssen',1868,0.008),
(3,'Lithium','Li',6.94,2,1,'Alkali Metal','solid',0.53,454,1615,0.98,'no','Arfwedson',1817,20),(4,'Beryllium','Be',9.012,2,2,'Alkaline Earth','solid',1.85,1560,2742,1.57,'no','Vauquelin',1798,2.8),
(5,'Boron','B',10.81,2,13,'Metalloid','solid',2.34,2349,4200,2.04,'no','Gay-Lussac',1808,10),(7,'Nitrogen','N',14.007,2,15,'Nonmetal','gas',0.00125,63,77,3.04,'no','Rutherford',1772,19),
(8,'Oxygen','O',15.999,2,16,'Nonmetal','gas',0.00143,54,90,3.44,'no','Priestley',1774,461000),(9,'Fluorine','F',18.998,2,17,'Halogen','gas',0.0017,53,85,3.98,'no','Moissan',1886,585),
(10,'Neon','Ne',20.18,2,18,'Noble Gas','gas',0.0009,25,27,NULL,'no','Ramsay',1898,0.005),(11,'Sodium','Na',22.99,3,1,'Alkali Metal','solid',0.97,371,1156,0.93,'no','Davy',1807,23600),
(12,'Magnesium','Mg',24.305,3,2,'Alkaline Earth','solid',1.74,923,1363,1.31,'no','Black',1755,23300),(14,'Silicon','Si',28.085,3,14,'Metalloid','solid',2.33,1687,3538,1.9,'no','Berzelius',1824,282000),
(16,'Sulfur','S',32.06,3,16,'Nonmetal','solid',2.07,388,718,2.58,'no',NULL,NULL,350),(17,'Chlorine','Cl',35.45,3,17,'Halogen','gas',0.0032,172,239,3.16,'no','Scheele',1774,145),
(18,'Argon','Ar',39.95,3,18,'Noble Gas','gas',0.00178,84,87,NULL,'no','Ramsay',1894,3.5),(19,'Potassium','K',39.098,4,1,'Alkali Metal','solid',0.86,337,1032,0.82,'no','Davy',1807,20900),
(20,'Calcium','Ca',40.078,4,2,'Alkaline Earth','solid',1.54,1115,1757,1.0,'no','Davy',1808,41500),(22,'Titanium','Ti',47.867,4,4,'Transition Metal','solid',4.51,1941,3560,1.54,'no','Gregor',1791,5650),
(24,'Chromium','Cr',51.996,4,6,'Transition Metal','solid',7.15,2180,2944,1.66,'no','Vauquelin',1797,102),(26,'Iron','Fe',55.845,4,8,'Transition Metal','solid',7.87,1811,3134,1.83,'no',NULL,NULL,56300),
(28,'Nickel','Ni',58.693,4,10,'Transition Metal','solid',8.91,1728,3186,1.91,'no','Cronstedt',1751,84),(29,'Copper','Cu',63.546,4,11,'Transition Metal','solid',8.96,1358,2835,1.9,'no',NULL,NULL,60),
(32,'Germanium','Ge',72.63,4,14,'Metalloid','solid',5.32,1211,3106,2.01,'no','Winkler',1886,1.5),(35,'Bromine','Br',79.904,4,17,'Halogen','liquid',3.12,266,332,2.96,'no','Balard',1826,2.4),
(36,'Krypton','Kr',83.798,4,18,'Noble Gas','gas',0.0037,116,120,3.0,'no','Ramsay',1898,0.0001),(43,'Technetium','Tc',98,5,7,'Transition Metal','solid',11.5,2430,4538,1.9,'yes','Segre',1937,NULL),
(47,'Silver','Ag',107.87,5,11,'Transition Metal','solid',10.49,1235,2435,1.93,'no',NULL,NULL,0.075),(53,'Iodine','I',126.9,5,17,'Halogen','solid',4.93,387,457,2.66,'no','Courtois',1811,0.45),
(55,'Caesium','Cs',132.91,6,1,'Alkali Metal','solid',1.87,302,944,0.79,'no','Bunsen',1860,3),(74,'Tungsten','W',183.84,6,6,'Transition Metal','solid',19.25,3695,5828,2.36,'no','Elhuyar',1783,1.3),
(76,'Osmium','Os',190.23,6,8,'Transition Metal','solid',22.59,3306,5285,2.2,'no','Tennant',1803,0.002),(79,'Gold','Au',196.97,6,11,'Transition Metal','solid',19.3,1337,3129,2.54,'no',NULL,NULL,0.004),
(80,'Mercury','Hg',200.59,6,12,'Transition Metal','liquid',13.53,234,630,2.0,'no',NULL,NULL,0.085),(86,'Radon','Rn',222,6,18,'Noble Gas','gas',0.0097,202,211,2.2,'yes','Dorn',1900,NULL),
(88,'Radium','Ra',226,7,2,'Alkaline Earth','solid',5.5,973,2010,0.9,'yes','Curie',1898,NULL),(90,'Thorium','Th',232.04,7,NULL,'Actinide','solid',11.72,2023,5061,1.3,'yes','Berzelius',1829,9.6),
(92,'Uranium','U',238.03,7,NULL,'Actinide','solid',19.1,1405,4404,1.38,'yes','Klaproth',1789,2.7),(94,'Plutonium','Pu',244,7,NULL,'Actinide','solid',19.84,913,3501,1.28,'yes','Seaborg',1940,NULL);
