-- A shop of invented people, for psql. With :rows at 8 million, its tables take 0.9 GB and their indexes 0.4.
CREATE TYPE progress AS ENUM ('placed', 'paid', 'sent');

CREATE TABLE customers AS
SELECT n AS id,
  format('%s.%s%s@example.org', lower(given), lower(family), n)::varchar(120) AS email,
  given::varchar(40) AS first_name, family::varchar(40) AS last_name,
  format('+1 212 555 %s', lpad((n % 10000)::text, 4, '0'))::varchar(20) AS phone,
  date '1950-01-01' + n % 18000 AS birth_date, date '2015-01-01' + n % 3000 AS joined,
  format('%s %s Street', 1 + n % 900, family)::varchar(80) AS street_address, (10000 + n % 80000)::varchar(10) AS postal_code,
  (ARRAY['US', 'CA', 'MX'])[1 + n % 3]::char(2) AS country,
  CASE WHEN n % 4 = 0 THEN format('Asked that parcels be left with %s next door', given) END AS notes,
  jsonb_build_object('newsletter', n % 2 = 0, 'language', 'en') AS settings
FROM generate_series(1, :rows / 8) n,
  LATERAL (SELECT (ARRAY['Ida', 'Omar', 'Mei', 'Jonas', 'Priya', 'Lucas', 'Sara'])[1 + n % 7] AS given,
    (ARRAY['Berg', 'Haddad', 'Lin', 'Weber', 'Rao', 'Silva', 'Cohen', 'Moreau', 'Okafor'])[1 + n % 9] AS family) names;

CREATE TABLE products AS
SELECT n AS id, 'SKU-' || n AS sku, format('Widget, size %s', n % 50) AS title FROM generate_series(1, 10000) n;

CREATE TABLE orders AS
SELECT n AS id, 1 + (n::bigint * 7919 % (:rows / 8))::integer AS customer,
  timestamptz '2024-01-01 00:00+00' + n * interval '7 seconds' AS placed, (enum_range(NULL::progress))[1 + n % 3] AS progress,
  (ARRAY['web', 'shop', 'catalogue'])[1 + n % 3] AS channel, 'R-' || to_hex(n) AS reference,
  format('4111%s', lpad((n::bigint * 104729)::text, 12, '0'))::varchar(19) AS card_number
FROM generate_series(1, :rows / 2) n;

CREATE TABLE order_lines AS
SELECT 1 + n / 2 AS order_id, 1 + n % 2 AS line, 1 + n % 10000 AS product, 1 + n % 5 AS quantity, (n % 9000 / 100.0)::numeric(8, 2) AS price
FROM generate_series(0, :rows / 2 * 2 - 1) n;

ALTER TABLE customers ADD PRIMARY KEY (id), ADD UNIQUE (email), ADD CHECK (birth_date < joined);
ALTER TABLE products ADD PRIMARY KEY (id), ADD UNIQUE (sku);
ALTER TABLE orders ADD PRIMARY KEY (id), ADD FOREIGN KEY (customer) REFERENCES customers;
ALTER TABLE order_lines ADD PRIMARY KEY (order_id, line), ADD FOREIGN KEY (order_id) REFERENCES orders,
  ADD FOREIGN KEY (product) REFERENCES products, ADD CHECK (quantity > 0);
CREATE INDEX ON orders (customer);
VACUUM ANALYZE;

SELECT format(' tables %s, indexes %s', pg_size_pretty(sum(pg_table_size(oid))), pg_size_pretty(sum(pg_indexes_size(oid))))
FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r';
