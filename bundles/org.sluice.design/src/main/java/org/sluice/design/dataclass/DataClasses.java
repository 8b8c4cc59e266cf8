package org.sluice.design.dataclass;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;

/**
 * The standard classes and a project's own, which any number of threads may share.
 *
 * <p>A column's name may follow that of its table or parent, after a dot: {@code customers.name} is
 * personal, and {@code products.name} is not.
 */
public final class DataClasses {
  /** Where a project defines its classes. */
  public static final String FILE_NAME = "data-classes.txt";

  private final List<ProjectRule> rules;

  private DataClasses(List<ProjectRule> rules) {
    this.rules = List.copyOf(rules);
  }

  public static DataClasses standard() {
    return new DataClasses(List.of());
  }

  /**
   * With those of the nearest {@value #FILE_NAME}, in the folder or above it.
   *
   * @throws JobFailure if that file is faulty
   */
  public static DataClasses of(Path folder) {
    for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
      if (Files.isRegularFile(at.resolve(FILE_NAME))) {
        return new DataClasses(ClassFile.read(at.resolve(FILE_NAME)));
      }
    }
    return standard();
  }

  public List<DataClass> all() {
    return Stream.<DataClass>concat(
            Stream.of(StandardClass.values()), rules.stream().map(ProjectRule::dataClass))
        .distinct()
        .toList();
  }

  /** The class of that name, in either case. */
  public Optional<DataClass> named(String name) {
    return all().stream().filter(each -> each.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Judges a column by some of its values, or by its name alone if there are none. */
  public Optional<Finding> classify(String column, Iterable<? extends @Nullable String> values) {
    ColumnScan scan = scan(column);
    values.forEach(scan::add);
    return scan.finding();
  }

  /** Starts to look at every value of a column. */
  public ColumnScan scan(String column) {
    return new ColumnScan(column, rules);
  }
}
