-- A picture framer's clients, staff, mouldings, orders and payments.
CREATE TABLE Client (ClientID INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, City TEXT, Mobile TEXT, IsTrade INTEGER);
INSERT INTO Client SELECT i, CASE i WHEN 1 THEN 'Beatrix' ELSE first_name() END, CASE i WHEN 1 THEN 'Thorne' ELSE last_name() END, nth(i,'Bath','Bristol','Wells','Frome','Bath'), CASE WHEN i%6 THEN '07700 '||whole(900000,900999) END, i%4=0 FROM n LIMIT 60;
CREATE TABLE Employee (EmployeeID INTEGER PRIMARY KEY, FullName TEXT, JobTitle TEXT, HourlyRate REAL, BirthDate DATE, SupervisorID INTEGER REFERENCES Employee(EmployeeID));
INSERT INTO Employee VALUES (1,'Clive Ashby','Owner',26,'1964-02-11',NULL),(2,'Noor Rahman','Framer',19,'1985-07-30',1),(3,'Petra Lind','Framer',17,'1993-11-02',2),(4,'Joel Sykes','Counter Assistant',12.5,'2002-05-19',1),(5,'Cora Finch','Counter Assistant',13,'1978-09-23',1);
CREATE TABLE Moulding (MouldingID INTEGER PRIMARY KEY, MouldingName TEXT, Material TEXT, Colour TEXT, WidthMm INTEGER, PricePerMetre REAL, Discontinued INTEGER);
INSERT INTO Moulding VALUES (1,'Gallery Slim','Aluminium','Black',10,14,0),(2,'Regency Scoop','Pine','Gold',55,32,0),(3,'Shaker Flat','Oak','Natural',25,21,0),(4,'Deep Box','Oak','Black',20,24,0),(5,'Driftwood','Pine','White',35,12,1),(6,'Studio Edge','Aluminium','Silver',8,16,0),(7,'Baroque Swept','Walnut','Gold',80,58,1);
CREATE TABLE FrameOrder (OrderNo INTEGER PRIMARY KEY, ClientID INTEGER REFERENCES Client(ClientID), TakenBy INTEGER REFERENCES Employee(EmployeeID), MadeBy INTEGER REFERENCES Employee(EmployeeID), OrderDate DATE, CollectedDate DATE, Status TEXT);
INSERT INTO FrameOrder SELECT i, (i*i+i/3)%53+1, pick(1,4,5), whole(1,3), day('2024-01-03','2025-06-01'), NULL, pick('Collected','Collected','Collected','Ready','Open','Cancelled') FROM n LIMIT 200;
UPDATE FrameOrder SET ClientID=1 WHERE OrderNo IN (3,9,27);
UPDATE FrameOrder SET CollectedDate=date(OrderDate,'+'||whole(3,14)||' days') WHERE Status='Collected';
CREATE TABLE OrderItem (ItemID INTEGER PRIMARY KEY, OrderNo INTEGER REFERENCES FrameOrder(OrderNo), MouldingID INTEGER REFERENCES Moulding(MouldingID), Artwork TEXT, Glazing TEXT, Quantity INTEGER, UnitPrice REAL);
INSERT INTO OrderItem SELECT i, (i-1)%200+1, whole(1,6), pick('Photograph','Watercolour','Certificate','Poster','Tapestry'), pick('Standard','Museum','Acrylic'), whole(1,5), whole(28,190) FROM n LIMIT 340;
CREATE TABLE Payment (PaymentID INTEGER PRIMARY KEY, OrderNo INTEGER REFERENCES FrameOrder(OrderNo), PaidOn DATE, Amount REAL, Method TEXT);
INSERT INTO Payment SELECT OrderNo, OrderNo, date(OrderDate,'+3 days'), (SELECT SUM(Quantity*UnitPrice) FROM OrderItem x WHERE x.OrderNo=o.OrderNo), pick('Card','Card','Cash','Transfer') FROM FrameOrder o WHERE Status IN ('Collected','Ready') AND OrderNo%9;
