-- Written by sluice protect. To change it, edit protect.json and run that again.

-- Foreign keys are checked at the end. Nothing of the old copy stays in the file's free pages.
PRAGMA foreign_keys = off;
PRAGMA secure_delete = on;
BEGIN IMMEDIATE;
SELECT name || ' is in the way, and is not part of a copy that Sluice made of this source' AS stop FROM sqlite_schema
WHERE type <> 'trigger' AND NOT instr(sql, '/* Sluice made this as a protected copy of shop */') AND name COLLATE NOCASE IN ('customers', 'orders', 'products', 'tax_rates', 'takings');
SELECT format('DROP %s "%w"', type, name) AS run_sql FROM sqlite_schema
WHERE instr(sql, '/* Sluice made this as a protected copy of shop */') AND name NOT GLOB 'sluice_new_*';

-- Each bears the mark by which the next run knows it.
CREATE TABLE `customers` /* Sluice made this as a protected copy of shop */ (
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
CREATE TABLE `orders` /* Sluice made this as a protected copy of shop */ (
  id INTEGER PRIMARY KEY,
  buyer TEXT NOT NULL REFERENCES customers (email),
  product INTEGER NOT NULL REFERENCES products,
  quantity INTEGER NOT NULL CHECK (quantity > 0),
  delivery JSON
);
CREATE TABLE `products` /* Sluice made this as a protected copy of shop */ (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  price NUMERIC NOT NULL
);
CREATE TABLE `tax_rates` /* Sluice made this as a protected copy of shop */ (
  country TEXT PRIMARY KEY,
  percent NUMERIC NOT NULL
);

-- The rows.
INSERT OR ABORT INTO `customers` (`id`, `email`, `full_name`, `phone`, `birth_date`, `joined`, `country`, `notes`) SELECT * FROM sluice_new_customers;
DROP TABLE sluice_new_customers;
INSERT OR ABORT INTO `orders` (`id`, `buyer`, `product`, `quantity`, `delivery`) SELECT * FROM sluice_new_orders;
DROP TABLE sluice_new_orders;
INSERT OR ABORT INTO `products` (`id`, `title`, `price`) SELECT * FROM sluice_new_products;
DROP TABLE sluice_new_products;
INSERT OR ABORT INTO `tax_rates` (`country`, `percent`) SELECT * FROM sluice_new_tax_rates;
DROP TABLE sluice_new_tax_rates;

-- Indexes and views.
CREATE INDEX orders_by_buyer ON orders (buyer);
CREATE VIEW takings /* Sluice made this as a protected copy of shop */ AS SELECT country, sum(quantity * price) AS amount FROM orders JOIN customers ON email = buyer JOIN products p ON p.id = product GROUP BY country;

-- Every reference holds.
SELECT DISTINCT concat('rows of table ', k."table", ' refer to none of table ', k.parent) AS stop
FROM sqlite_schema s, pragma_foreign_key_check(s.name) k
WHERE s.name IN ('customers', 'orders', 'products', 'tax_rates');
COMMIT;
