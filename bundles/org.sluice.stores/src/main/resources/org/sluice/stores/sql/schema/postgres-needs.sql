-- Gives the id of a part, that of something which it needs, and a name for that if no extension brings it.
-- A view's rule, a default, an array type and the like count as what they belong to.
WITH piece (id, whole) AS (
  SELECT oid, ev_class FROM pg_rewrite WHERE rulename = '_RETURN'
  UNION ALL SELECT oid, adrelid FROM pg_attrdef
  UNION ALL SELECT oid, contypid FROM pg_constraint WHERE contypid <> 0
  UNION ALL SELECT conindid, oid FROM pg_constraint WHERE contype = 'x'
  UNION ALL SELECT oid, reltype FROM pg_class WHERE relkind = 'c'
  UNION ALL SELECT unnest(ARRAY[t.oid, typarray]), coalesce(c.oid, t.oid)
    FROM pg_type t LEFT JOIN pg_class c ON c.oid = typrelid AND relkind <> 'c'
    WHERE typarray <> 0 AND t.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  UNION ALL SELECT objid, refobjid FROM pg_depend WHERE deptype = 'e'
  UNION ALL SELECT typarray, refobjid FROM pg_depend JOIN pg_type ON oid = objid WHERE deptype = 'e'
)
SELECT coalesce(a.whole, objid)::bigint, coalesce(b.whole, refobjid)::bigint,
  CASE WHEN refclassid::regclass::text ~ '^pg_(class|type|proc|collation|operator|opclass|ts_config)$'
      AND refobjid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'i' AND classid = 'pg_class'::regclass)
    THEN pg_describe_object(refclassid, refobjid, 0) ELSE '' END
FROM pg_depend LEFT JOIN piece a ON a.id = objid LEFT JOIN piece b ON b.id = refobjid
-- Objects with lower ids came with the server.
WHERE deptype = 'n' AND refobjid >= 16384 AND NOT (classid = 'pg_class'::regclass AND refobjsubid = 0 AND refclassid = classid)

UNION ALL SELECT inhrelid::bigint, inhparent::bigint, '' FROM pg_inherits
UNION ALL SELECT indexrelid::bigint, indrelid::bigint, '' FROM pg_index WHERE indrelid >= 16384

-- The server does not know which extensions the body of a function calls, so names have to tell.
UNION ALL SELECT DISTINCT caller.oid::bigint, refobjid::bigint, ''
FROM pg_proc caller, pg_proc called JOIN pg_depend ON objid = called.oid AND deptype = 'e'
WHERE caller.oid >= 16384 AND caller.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  AND called.proname NOT IN (SELECT proname FROM pg_proc WHERE oid < 16384)
  AND strpos(lower(caller.prosrc), called.proname || '(') > 0
