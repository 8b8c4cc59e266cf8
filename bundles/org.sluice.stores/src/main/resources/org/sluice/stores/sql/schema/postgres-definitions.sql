-- Goes on from a WITH that has "family" and "own". Gives each part's id, kind, name and table, the
-- statement that makes it, and whether that waits for the rows. A part without an oid gets a negative id.
, sequence AS (
  SELECT c.oid, relname, d.deptype, d.refobjid AS owner, d.refobjsubid AS place, format_type(seqtypid, NULL) AS type,
    format('INCREMENT %s MINVALUE %s MAXVALUE %s START %s CACHE %s%s',
      seqincrement, seqmin, seqmax, seqstart, seqcache, CASE WHEN seqcycle THEN ' CYCLE' END) AS options
  FROM own JOIN pg_class c ON c.oid = id JOIN pg_sequence ON seqrelid = c.oid
  LEFT JOIN pg_depend d ON d.objid = c.oid AND d.deptype IN ('a', 'i') AND d.refobjid IN (SELECT member FROM family)
), attribute AS NOT MATERIALIZED (
  SELECT attrelid, attnum, concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod),
    CASE WHEN attcollation <> typcollation THEN 'COLLATE ' || (
      SELECT CASE WHEN pg_collation_is_visible(oid) THEN '' ELSE collnamespace::regnamespace || '.' END || quote_ident(collname)
      FROM pg_collation WHERE oid = attcollation) END,
    CASE WHEN attnotnull THEN 'NOT NULL' END,
    CASE attgenerated
      WHEN '' THEN 'DEFAULT ' || pg_get_expr(adbin, adrelid)
      ELSE format('GENERATED ALWAYS AS (%s) %s', pg_get_expr(adbin, adrelid), CASE attgenerated WHEN 's' THEN 'STORED' END) END,
    (SELECT format('GENERATED %s AS IDENTITY (SEQUENCE NAME %I %s)',
        CASE attidentity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END, relname, options)
      FROM sequence WHERE (owner, place, deptype) = (attrelid, attnum, 'i'))) AS text
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE attnum > 0 AND NOT attisdropped
)
SELECT oid::bigint, 'EXTENSION', extname::text, '',
  CASE WHEN extnamespace::regnamespace::text IN ('public', 'pg_catalog') OR nspname = current_schema() THEN ''
    ELSE format(E'CREATE SCHEMA IF NOT EXISTS %I;\n', nspname) END
  || format('CREATE EXTENSION IF NOT EXISTS %I', extname)
  || CASE WHEN nspname = current_schema() THEN '' ELSE format(' SCHEMA %I', nspname) END || ' CASCADE', false
FROM pg_extension, LATERAL (SELECT nspname FROM pg_namespace WHERE oid = extnamespace) n
WHERE extname <> 'plpgsql'

UNION ALL
SELECT t.oid::bigint, 'TYPE', typname, '', CASE typtype
  WHEN 'e' THEN format('CREATE TYPE %I AS ENUM (%s)', typname,
    (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid))
  WHEN 'c' THEN format('CREATE TYPE %I AS (%s)', typname,
    (SELECT string_agg(text, ', ' ORDER BY attnum) FROM attribute WHERE attrelid = typrelid))
  WHEN 'r' THEN format('CREATE TYPE %I AS RANGE (SUBTYPE = %s)', typname,
    (SELECT format_type(rngsubtype, NULL) FROM pg_range WHERE rngtypid = t.oid))
  ELSE concat_ws(' ', format('CREATE DOMAIN %I AS %s', typname, format_type(typbasetype, typtypmod)),
    'DEFAULT ' || pg_get_expr(typdefaultbin, 0), CASE WHEN typnotnull THEN 'NOT NULL' END,
    (SELECT string_agg(format('CONSTRAINT %I %s', conname, pg_get_constraintdef(oid)), ' ' ORDER BY conname)
      FROM pg_constraint WHERE contypid = t.oid AND contype = 'c' AND convalidated)) END, false
FROM own JOIN pg_type t ON t.oid = id
WHERE typtype IN ('e', 'd', 'r') OR typrelid IN (SELECT oid FROM pg_class WHERE relkind = 'c')

UNION ALL
SELECT p.oid::bigint, 'FUNCTION', p.oid::regprocedure::text, '', pg_get_functiondef(p.oid), false
FROM own JOIN pg_proc p ON p.oid = id JOIN pg_language l ON l.oid = prolang
WHERE prokind = 'f' AND lanname IN ('sql', 'plpgsql')

UNION ALL
SELECT id::bigint, 'AGGREGATE', id::regprocedure::text, '', format('CREATE AGGREGATE %s (%s)', id::regprocedure, concat_ws(', ',
  'SFUNC = ' || split_part(aggtransfn::regprocedure::text, '(', 1), 'STYPE = ' || format_type(aggtranstype, NULL), 'INITCOND = ' || quote_literal(agginitval),
  'FINALFUNC = ' || nullif(split_part(aggfinalfn::regprocedure::text, '(', 1), '-'), CASE WHEN aggfinalextra THEN 'FINALFUNC_EXTRA' END)), false
FROM own JOIN pg_aggregate ON aggfnoid = id JOIN pg_proc p ON p.oid = id
WHERE aggkind = 'n' AND pronargs > 0 AND provariadic = 0

UNION ALL
SELECT oid::bigint, CASE WHEN owner IS NULL THEN 'SEQUENCE' ELSE 'OWNED_SEQUENCE' END, relname, '',
  format('CREATE SEQUENCE %I AS %s %s', relname, type, options), false
FROM sequence WHERE deptype IS DISTINCT FROM 'i'

UNION ALL
SELECT -oid::bigint, 'OWNERSHIP', relname, '',
  format('ALTER SEQUENCE %I OWNED BY %I.%I', relname, (SELECT relname FROM pg_class WHERE oid = owner), attname), false
FROM sequence JOIN pg_attribute ON (attrelid, attnum) = (owner, place) WHERE deptype = 'a'

UNION ALL
SELECT c.oid::bigint, 'TABLE', relname, '', concat_ws(' ',
  'CREATE', CASE relpersistence WHEN 'u' THEN 'UNLOGGED' END, 'TABLE', quote_ident(relname),
  CASE WHEN relispartition
    THEN format('PARTITION OF %I %s',
      (SELECT p.relname FROM pg_inherits JOIN pg_class p ON p.oid = inhparent WHERE inhrelid = c.oid), pg_get_expr(relpartbound, c.oid))
    ELSE format(E'(\n  %s\n)', (SELECT string_agg(text, E',\n  ' ORDER BY attnum) FROM attribute WHERE attrelid = c.oid)) END,
  'PARTITION BY ' || pg_get_partkeydef(c.oid), 'WITH (' || array_to_string(reloptions, ', ') || ')'), false
FROM family JOIN pg_class c ON c.oid = member

UNION ALL
SELECT k.oid::bigint, CASE contype WHEN 'f' THEN 'FOREIGN_KEY' ELSE 'CONSTRAINT' END, conname, relname,
  format('ALTER TABLE %I ADD CONSTRAINT %I %s', relname, conname, pg_get_constraintdef(k.oid)),
  NOT (contype = 'c' AND convalidated)
FROM family JOIN pg_class c ON c.oid = member JOIN pg_constraint k ON conrelid = member
WHERE contype IN ('c', 'p', 'u', 'x', 'f') AND conparentid = 0 AND NOT (relispartition AND coninhcount > 0)

-- The index of a partitioned table is printed for it alone, and is made here for its partitions too.
UNION ALL
SELECT i.oid::bigint, 'INDEX', i.relname, c.relname,
  replace(pg_get_indexdef(i.oid, 0, true), format('%I ON ONLY ', i.relname), format('%I ON ', i.relname)), true
FROM pg_index JOIN pg_class i ON i.oid = indexrelid JOIN pg_class c ON c.oid = indrelid
WHERE (c.oid IN (SELECT member FROM family) OR c.relkind = 'm' AND c.oid IN (SELECT id FROM own))
  AND indisvalid AND NOT i.relispartition
  AND i.oid NOT IN (SELECT conindid FROM pg_constraint WHERE contype IN ('p', 'u', 'x'))

UNION ALL
SELECT -head::bigint, 'INHERITANCE', child.name, '',
  format('ALTER TABLE %I %s', child.name, string_agg('INHERIT ' || quote_ident(p.relname), ', ' ORDER BY inhseqno)), true
FROM family child JOIN pg_inherits ON inhrelid = head AND member = head JOIN pg_class p ON p.oid = inhparent
WHERE inhparent IN (SELECT head FROM family) GROUP BY head, child.name

UNION ALL
SELECT c.oid::bigint, CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'MATERIALIZED_VIEW' END, relname, '',
  format(E'CREATE %sVIEW %I%s AS\n%s%s', CASE relkind WHEN 'm' THEN 'MATERIALIZED ' END, relname,
    ' WITH (' || array_to_string(reloptions, ', ') || ')', rtrim(pg_get_viewdef(c.oid, true), ';'),
    CASE WHEN NOT relispopulated THEN ' WITH NO DATA' END), true
FROM own JOIN pg_class c ON c.oid = id WHERE relkind IN ('v', 'm')

ORDER BY 4, 3
