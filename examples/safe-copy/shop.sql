-- Makes shop.db, a shop of invented people: sqlite3 shop.db < shop.sql
PRAGMA page_size = 1024;

CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  email TEXT NOT NULL UNIQUE,
  full_name TEXT NOT NULL,
  phone TEXT,
  birth_date DATE,
  joined DATE NOT NULL,
  country TEXT NOT NULL,
  notes TEXT,
  CHECK (birth_date < joined)
);
CREATE TABLE products (id INTEGER PRIMARY KEY, title TEXT NOT NULL, price NUMERIC NOT NULL);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  buyer TEXT NOT NULL REFERENCES customers (email),
  product INTEGER NOT NULL REFERENCES products,
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  delivery JSON
);
CREATE INDEX orders_by_buyer ON orders (buyer);
CREATE TABLE tax_rates (country TEXT PRIMARY KEY, percent NUMERIC NOT NULL);
CREATE VIEW takings AS
  SELECT country, sum(quantity * price) AS amount
  FROM orders JOIN customers ON email = buyer JOIN products p ON p.id = product GROUP BY country;
CREATE TRIGGER keep_orders BEFORE DELETE ON orders BEGIN SELECT raise(ABORT, 'orders are kept'); END;

INSERT INTO customers VALUES
  (1, 'ida.berg@example.org', 'Ida Berg', '+47 400 12 345', '1984-03-09', '2021-05-02', 'NO', 'Leave parcels with Nils next door'),
  (2, 'omar.haddad@example.com', 'Omar Haddad', '+47 400 67 890', '1971-11-23', '2022-01-17', 'NO', NULL),
  (3, 'mei.lin@example.net', 'Mei Lin', '+51 912 345 678', '1993-07-30', '2023-09-08', 'PE', 'Also reads mail at mei@example.org'),
  (4, 'lucas.silva@example.org', 'Lucas Silva', NULL, '1966-02-14', '2020-12-01', 'PE', NULL);
INSERT INTO products VALUES (1, 'Kettle', 40), (2, 'Teapot', 25), (3, 'Strainer', 6);
INSERT INTO orders VALUES
  (1, 'ida.berg@example.org', 1, 1, '{"street": "12 Quarry Lane"}'),
  (2, 'mei.lin@example.net', 3, 2, NULL),
  (3, 'ida.berg@example.org', 2, 2, NULL),
  (4, 'omar.haddad@example.com', 2, 1, '{"street": "3 Mill Road"}'),
  (5, 'lucas.silva@example.org', 1, 1, NULL);
INSERT INTO tax_rates VALUES ('NO', 25), ('PE', 18);
