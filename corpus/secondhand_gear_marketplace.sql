-- A marketplace where the same users sell and buy: listings, offers, purchases and feedback.
CREATE TABLE Users (Id INTEGER PRIMARY KEY, DisplayName TEXT, City TEXT, AccountType TEXT, IsVerified INTEGER, CreatedAt DATE);
INSERT INTO Users SELECT i, nth(i,'retro','alpine','dusty','neon','thrifty','lucky')||nth(i,'fox','owl','yak','elk','cat','bee','ram'), pick('Austin','Denver','Tampa','Boise'), pick('personal','personal','business'), chance(0.6), day('2019-01-01','2020-12-31') FROM n LIMIT 40;
CREATE TABLE Categories (Id INTEGER PRIMARY KEY, Name TEXT, ParentId INTEGER REFERENCES Categories(Id));
INSERT INTO Categories VALUES (1,'Outdoors',NULL),(2,'Electronics',NULL),(3,'Music',NULL),(4,'Tents',1),(5,'Bikes',1),(6,'Cameras',2),(7,'Consoles',2),(8,'Guitars',3),(9,'Drums',3),(10,'Kayaks',1);
CREATE TABLE Listings (Id INTEGER PRIMARY KEY, SellerId INTEGER REFERENCES Users(Id), CategoryId INTEGER REFERENCES Categories(Id), Headline TEXT, Condition TEXT, AskingPrice REAL, Views INTEGER, ListedOn DATE, ExpiresOn DATE);
INSERT INTO Listings SELECT i, whole(1,24), whole(4,9), pick('Barely used','Vintage','Boxed','Well loved')||' lot '||i, pick('new','used','used','refurbished'), whole(4,120)*10, whole(5,900), day('2021-01-01','2024-09-01'), NULL FROM n LIMIT 300;
UPDATE Listings SET ExpiresOn=date(ListedOn,'+90 days');
CREATE TABLE Offers (Id INTEGER PRIMARY KEY, ListingId INTEGER REFERENCES Listings(Id), BidderId INTEGER REFERENCES Users(Id), OfferAmount REAL, Response TEXT, OfferedOn DATE);
INSERT INTO Offers SELECT i, whole(1,280), whole(5,38), 0, pick('accepted','rejected','rejected','ignored'), NULL FROM n LIMIT 400;
UPDATE Offers SET (OfferAmount,OfferedOn)=(SELECT AskingPrice*(60+Offers.Id%50)/100, date(ListedOn,'+'||(Offers.Id%20)||' days') FROM Listings l WHERE l.Id=Offers.ListingId);
CREATE TABLE Purchases (Id INTEGER PRIMARY KEY, ListingId INTEGER REFERENCES Listings(Id), BuyerId INTEGER REFERENCES Users(Id), PricePaid REAL, ShippingCost REAL, Commission REAL, PurchasedOn DATE, ShippedOn DATE);
INSERT INTO Purchases SELECT Id, Id, whole(5,36), AskingPrice*pick(0.7,0.8,0.9,1), pick(0,8,15,25), round(AskingPrice*amount(0.04,0.08),2), date(ListedOn,'+'||whole(1,80)||' days'), NULL FROM Listings WHERE Id<=190;
UPDATE Purchases SET ShippedOn=date(PurchasedOn,'+'||whole(0,9)||' days') WHERE chance(0.92);
CREATE TABLE Feedback (Id INTEGER PRIMARY KEY, PurchaseId INTEGER REFERENCES Purchases(Id), FromUserId INTEGER REFERENCES Users(Id), ToUserId INTEGER REFERENCES Users(Id), Stars INTEGER, LeftOn DATE);
INSERT INTO Feedback SELECT p.Id, p.Id, p.BuyerId, l.SellerId, pick(1,2,3,4,4,5,5,5), date(p.PurchasedOn,'+14 days') FROM Purchases p JOIN Listings l ON l.Id=p.ListingId WHERE chance(0.75);
