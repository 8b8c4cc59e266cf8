-- A dozen tables for all three servers. Each fills in the types in braces.
CREATE TABLE countries (code CHAR(2) PRIMARY KEY, title VARCHAR(40) NOT NULL);
CREATE TABLE customers (
  id {serial},
  email VARCHAR(120) {caseless} NOT NULL UNIQUE,
  first_name VARCHAR(8) NOT NULL,
  last_name VARCHAR(40) NOT NULL,
  phone VARCHAR(20) CHECK (phone LIKE '+4%'),
  birth_date DATE,
  joined DATE NOT NULL,
  country CHAR(2) NOT NULL,
  referrer INTEGER,
  notes TEXT,
  settings {json},
  photo {binary},
  CONSTRAINT born_first CHECK (birth_date < joined),
  CONSTRAINT lives_in FOREIGN KEY (country) REFERENCES countries (code),
  FOREIGN KEY (referrer) REFERENCES customers (id)
);
CREATE INDEX by_last_name ON customers (last_name);
CREATE TABLE addresses (
  id INTEGER PRIMARY KEY,
  owner VARCHAR(120) NOT NULL,
  street_address VARCHAR(60),
  postal_code VARCHAR(10),
  FOREIGN KEY (owner) REFERENCES customers (email) ON DELETE CASCADE
);
CREATE TABLE cards (
  card_number CHAR(16) PRIMARY KEY,
  holder INTEGER NOT NULL,
  FOREIGN KEY (holder) REFERENCES customers (id)
);
CREATE TABLE departments (id INTEGER PRIMARY KEY, head VARCHAR(11) {head});
CREATE TABLE employees (
  ssn VARCHAR(11) PRIMARY KEY,
  full_name VARCHAR(60) NOT NULL,
  department INTEGER NOT NULL,
  boss VARCHAR(11),
  FOREIGN KEY (department) REFERENCES departments (id),
  FOREIGN KEY (boss) REFERENCES employees (ssn)
);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  sku VARCHAR(12) NOT NULL UNIQUE,
  price DECIMAL(8, 2) NOT NULL DEFAULT 1.50,
  gross DECIMAL(10, 2) GENERATED ALWAYS AS (price * 2) STORED,
  folder VARCHAR(20) DEFAULT 'C:\it''s'
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer INTEGER NOT NULL,
  seller VARCHAR(11),
  paid_with CHAR(16),
  FOREIGN KEY (customer) REFERENCES customers (id),
  FOREIGN KEY (seller) REFERENCES employees (ssn),
  FOREIGN KEY (paid_with) REFERENCES cards (card_number)
);
CREATE TABLE "Order ""Lines""; $x's" (
  "order" INTEGER NOT NULL,
  "Line No" INTEGER NOT NULL,
  product INTEGER NOT NULL,
  "if" INTEGER CHECK ("if" > 0),
  PRIMARY KEY ("order", "Line No"),
  FOREIGN KEY ("order") REFERENCES orders (id),
  FOREIGN KEY (product) REFERENCES products (id)
);
CREATE TABLE shipments (
  id INTEGER PRIMARY KEY,
  order_id INTEGER NOT NULL,
  line INTEGER NOT NULL,
  FOREIGN KEY (order_id, line) REFERENCES "Order ""Lines""; $x's" ("order", "Line No")
);
CREATE TABLE stock (product INTEGER PRIMARY KEY, pieces INTEGER, FOREIGN KEY (product) REFERENCES products (id));
CREATE TABLE events (id INTEGER PRIMARY KEY, detail VARCHAR(60));
CREATE VIEW norwegians AS SELECT id, email FROM customers WHERE country = 'NO';
CREATE VIEW buyers AS SELECT n.email FROM norwegians n JOIN orders o ON o.customer = n.id;
CREATE VIEW favourite AS SELECT id FROM customers WHERE email = 'zyxwen.1@planted.example.org';

INSERT INTO countries VALUES ('NO', 'Norway'), ('PE', 'Peru'), ('JP', 'Japan');
INSERT INTO departments VALUES (1, NULL), (2, NULL), (3, NULL);
INSERT INTO employees VALUES ('536-22-8714', 'Quillon Vexmoor', 1, NULL);
INSERT INTO employees VALUES ('536-22-8715', 'Ysolde Vexmoor', 2, '536-22-8714');
INSERT INTO employees VALUES ('536-22-8716', 'Torvald Vexmoor', 2, '536-22-8715');
INSERT INTO employees VALUES ('536-22-8717', 'Ulrika Vexmoor', 1, NULL);
INSERT INTO employees VALUES ('536-22-8718', 'Wystan Vexmoor', 3, NULL);
UPDATE departments SET head = '536-22-8717' WHERE id = 1;
UPDATE departments SET head = '536-22-8718' WHERE id = 3;
INSERT INTO products (id, sku, price) VALUES (1, 'A-1', 2.25), (2, 'A-2', 10), (3, 'B-1', 0.5);
INSERT INTO stock VALUES (1, 5), (2, 0), (3, 7);
INSERT INTO events VALUES (1, 'started'), (2, ''), (3, NULL);
