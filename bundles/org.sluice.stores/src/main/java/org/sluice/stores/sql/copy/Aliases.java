package org.sluice.stores.sql.copy;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;

/**
 * For each table of a schema, a short name of its own that is safe in a file's name, an address and
 * SQL.
 */
public final class Aliases {
  private static final int LONGEST = 40;
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d|");

  private final Map<String, String> aliases = new HashMap<>();

  public Aliases(Schema schema) {
    var taken = new HashSet<String>();
    for (TableShape table : schema.tables()) {
      String plain =
          Normalizer.normalize(table.name(), Normalizer.Form.NFD)
              .toLowerCase(Locale.ROOT)
              .replaceAll("\\p{M}", "")
              .replaceAll("[^a-z0-9_]+", "_")
              .replaceAll("^_|_$", "");
      String stem =
          DEVICE.matcher(plain).matches()
              ? plain + "_table"
              : plain.substring(0, Math.min(plain.length(), LONGEST));
      String alias = stem;
      for (int number = 2; !taken.add(alias); number++) {
        alias = stem + "_" + number;
      }
      aliases.put(table.name(), alias);
    }
  }

  public String of(String table) {
    return requireNonNull(aliases.get(table));
  }
}
