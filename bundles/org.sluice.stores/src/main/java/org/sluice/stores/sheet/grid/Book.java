package org.sluice.stores.sheet.grid;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;

/** An open book. Its failures are {@link JobFailure}s that name its file. */
public interface Book extends AutoCloseable {
  /**
   * A sheet of cells.
   *
   * @param index among the book's {@link #sheets}
   */
  record Sheet(int index, String name, boolean hidden) {}

  /** A sheet's rows from the top. Those without cells may be left out. */
  interface Rows extends AutoCloseable {
    /** Null at the end. */
    @Nullable Row next();

    @Override
    void close();
  }

  List<Sheet> sheets();

  DateSystem dateSystem();

  Rows rows(Sheet sheet);

  /** The merged cells that span several rows. */
  List<Range> merges(Sheet sheet);

  @Override
  void close();

  /** Sheets' names ignore case. */
  default Optional<Sheet> sheet(String name) {
    return sheets().stream().filter(sheet -> sheet.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Those that a user sees; all, if every one is hidden. */
  default List<Sheet> visibleSheets() {
    List<Sheet> visible = sheets().stream().filter(sheet -> !sheet.hidden()).toList();
    return visible.isEmpty() ? sheets() : visible;
  }

  static JobFailure damaged(String file, String cause) {
    return new JobFailure(file + ": the book is damaged: " + cause);
  }

  static JobFailure encrypted(String file) {
    return new JobFailure(file + ": the book is encrypted; save a copy without its password");
  }
}
