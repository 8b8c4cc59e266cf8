-- Written by sluice protect. To change it, edit protect.json and run that again.

-- Nobody has decided yet whether a new table or column is personal.
WITH planned (tab, col, type) AS (VALUES
  ('customers', 'id', 'INTEGER'),
  ('customers', 'email', 'TEXT'),
  ('customers', 'full_name', 'TEXT'),
  ('customers', 'phone', 'TEXT'),
  ('customers', 'birth_date', 'DATE'),
  ('customers', 'joined', 'DATE'),
  ('customers', 'country', 'TEXT'),
  ('customers', 'notes', 'TEXT'),
  ('orders', 'id', 'INTEGER'),
  ('orders', 'buyer', 'TEXT'),
  ('orders', 'product', 'INTEGER'),
  ('orders', 'quantity', 'INTEGER'),
  ('orders', 'delivery', 'JSON'),
  ('products', 'id', 'INTEGER'),
  ('products', 'title', 'TEXT'),
  ('products', 'price', 'NUMERIC'),
  ('tax_rates', 'country', 'TEXT'),
  ('tax_rates', 'percent', 'NUMERIC')
), found (tab, col, type) AS (
  SELECT t.name, coalesce(c.name, ''), coalesce(c.type, '')
  FROM pragma_table_list t
  LEFT JOIN pragma_table_xinfo(CASE t.type WHEN 'table' THEN t.name END, t.schema) c
  WHERE t.schema = 'main' AND t.type IN ('table', 'virtual') AND t.name NOT LIKE 'sqlite^_%' ESCAPE '^'
  ORDER BY t.name, c.cid
)
SELECT concat(news, ', so run sluice protect again') AS stop FROM (
  SELECT DISTINCT concat('the source has a new table ', tab) AS news
  FROM found WHERE tab NOT IN (SELECT tab FROM planned)
  UNION ALL SELECT concat('table ', tab, ' has a new column ', col)
  FROM found WHERE tab IN (SELECT tab FROM planned) AND (tab, col) NOT IN (SELECT tab, col FROM planned)
  UNION ALL SELECT concat('column ', col, ' of table ', tab, ' is gone or has another type')
  FROM planned WHERE tab IN (SELECT tab FROM found) AND (tab, col, type) NOT IN (SELECT tab, col, type FROM found)
  UNION ALL SELECT DISTINCT concat('table ', tab, ' is gone')
  FROM planned WHERE tab NOT IN (SELECT tab FROM found)
) changes;
