package org.sluice.engine.store;

import java.nio.file.Path;
import java.util.List;
import org.sluice.engine.plan.Address;

/**
 * The names that an editor can propose from databases. No call fails or waits for long: what cannot
 * be found out soon is left out. The folder is the job's, from which connections are looked up.
 */
public interface DatabaseNames {
  DatabaseNames NONE =
      new DatabaseNames() {
        @Override
        public List<Name> connections(Path folder) {
          return List.of();
        }

        @Override
        public List<Name> tables(Path folder, Address.Login login) {
          return List.of();
        }

        @Override
        public List<Name> columns(Path folder, Address.Table table) {
          return List.of();
        }
      };

  /**
   * A name as a script spells it.
   *
   * @param detail a few words, such as a column's type
   */
  record Name(String text, String detail) {}

  List<Name> connections(Path folder);

  /** Or collections. */
  List<Name> tables(Path folder, Address.Login login);

  /** Or the paths in a collection's documents. */
  List<Name> columns(Path folder, Address.Table table);
}
