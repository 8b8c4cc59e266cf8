-- Goes on from a WITH that has "family" and "own". Names what a copy of the schema never has.
SELECT pg_describe_object(catalog, id, 0) FROM (
  SELECT 'pg_trigger'::regclass, t.oid FROM pg_trigger t JOIN own ON id = tgrelid WHERE NOT tgisinternal
  UNION ALL SELECT 'pg_policy', p.oid FROM pg_policy p JOIN own ON id = polrelid
  UNION ALL SELECT 'pg_rewrite', r.oid FROM pg_rewrite r JOIN own ON id = ev_class WHERE rulename <> '_RETURN'
  UNION ALL SELECT 'pg_statistic_ext', s.oid FROM pg_statistic_ext s JOIN own ON id = stxrelid
  UNION ALL SELECT 'pg_class', id FROM pg_class c JOIN own ON id = c.oid
    WHERE relkind IN ('r', 'p', 'f') AND id NOT IN (SELECT member FROM family)
  UNION ALL SELECT 'pg_proc', id FROM pg_proc p JOIN own ON id = p.oid JOIN pg_language l ON l.oid = prolang
    LEFT JOIN pg_aggregate ON aggfnoid = id
    WHERE CASE prokind WHEN 'f' THEN lanname NOT IN ('sql', 'plpgsql', 'internal')
      WHEN 'a' THEN aggkind <> 'n' OR pronargs = 0 OR provariadic <> 0 ELSE true END
) AS lacking (catalog, id)
UNION ALL SELECT 'row security of table ' || relname FROM pg_class c JOIN own ON id = c.oid WHERE relrowsecurity
UNION ALL SELECT 'grants, owners and comments'
