-- Written by sluice protect. To change it, edit protect.json and run that again.

-- What an unfinished run has loaded.
PRAGMA secure_delete = on;
SELECT format('DROP %s "%w"', type, name) AS run_sql FROM sqlite_schema
WHERE instr(sql, '/* Sluice made this as a protected copy of shop */') AND name GLOB 'sluice_new_*';

-- Only an earlier copy is replaced.
SELECT name || ' is in the way, and is not part of a copy that Sluice made of this source' AS stop FROM sqlite_schema
WHERE type <> 'trigger' AND NOT instr(sql, '/* Sluice made this as a protected copy of shop */') AND name COLLATE NOCASE IN ('customers', 'orders', 'products', 'tax_rates', 'takings');

-- The rows wait beside the old tables.
CREATE TABLE sluice_new_customers /* Sluice made this as a protected copy of shop */ (`id` INTEGER, `email` TEXT, `full_name` TEXT, `phone` TEXT, `birth_date` TEXT, `joined` TEXT, `country` TEXT, `notes` TEXT);
CREATE TABLE sluice_new_orders /* Sluice made this as a protected copy of shop */ (`id` INTEGER, `buyer` TEXT, `product` INTEGER, `quantity` INTEGER, `delivery` TEXT);
CREATE TABLE sluice_new_products /* Sluice made this as a protected copy of shop */ (`id` INTEGER, `title` TEXT, `price` NUMERIC);
CREATE TABLE sluice_new_tax_rates /* Sluice made this as a protected copy of shop */ (`country` TEXT, `percent` NUMERIC);
