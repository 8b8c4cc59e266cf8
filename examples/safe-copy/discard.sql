-- Written by sluice protect. To change it, edit protect.json and run that again.

-- What an unfinished run has loaded.
PRAGMA secure_delete = on;
SELECT format('DROP %s "%w"', type, name) AS run_sql FROM sqlite_schema
WHERE instr(sql, '/* Sluice made this as a protected copy of shop */') AND name GLOB 'sluice_new_*';
