CREATE TABLE lookuptable (id VARCHAR(10) PRIMARY KEY, fakeid VARCHAR(10), fakename VARCHAR(40), fakessn CHAR(11), fakeaddress VARCHAR(60));
INSERT INTO lookuptable VALUES
  ('1001', '7730415862', 'Greta Holloway', '900-41-2207', '18 Larch Court'),
  ('1002', '2958106473', 'Tomas Okoye', '900-17-8830', '402 Heron Way'),
  ('1004', '6184937025', 'Mina Calder', '900-66-0915', '77 Foundry Road'),
  ('1005', '4406271398', 'Idris Vance', '900-52-7148', '9 Primrose Lane');
