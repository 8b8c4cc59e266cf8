package org.sluice.design.discover;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.Address;
import org.sluice.lang.edit.Quoting;

/** All that a job must say in order to read a source: the content of a {@code .ddf} file. */
public record SourceLayout(Conventions conventions, List<SourceField> fields) {
  /** A store has no separator, but an output that copies its fields to lines of text needs one. */
  private static final String STORE_SEPARATOR = "|";

  public SourceLayout {
    fields = List.copyOf(fields);
  }

  public Format format() {
    return conventions.format();
  }

  /**
   * The field that a user means by its heading or its name, in any case if that is unambiguous.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public SourceField field(String name) {
    List<Predicate<SourceField>> tests =
        List.of(
            field -> field.heading().equals(name),
            field -> field.name().equals(name),
            field -> field.heading().strip().equalsIgnoreCase(name.strip()),
            field -> field.name().equalsIgnoreCase(name.strip()));
    for (Predicate<SourceField> test : tests) {
      List<SourceField> found = fields.stream().filter(test).toList();
      if (found.size() == 1) {
        return found.getFirst();
      }
    }
    List<String> names = fields.stream().map(SourceField::heading).map(BadValue::quote).toList();
    throw new IllegalArgumentException(
        "no single column is called "
            + BadValue.quote(name)
            + "; the columns are "
            + String.join(", ", names));
  }

  public SourceLayout withFields(List<SourceField> others) {
    return new SourceLayout(conventions, others);
  }

  /** With the fields of these indexes marked {@code PERSONAL}, and no others. */
  public SourceLayout withPersonal(Set<Integer> indexes) {
    return withFields(
        IntStream.range(0, fields.size())
            .mapToObj(i -> fields.get(i).withPersonal(indexes.contains(i)))
            .toList());
  }

  /** Its statements, one a line. */
  public List<String> statements() {
    return Stream.concat(conventions.statements().stream(), fields.stream().map(this::statement))
        .toList();
  }

  /** As a fragment. */
  public String text() {
    return String.join("\n", statements()) + "\n";
  }

  /** As the input section of a job, with no user or password. */
  public String section(Address address) {
    return "/INFILE="
        + Quoting.address(address)
        + "\n    "
        + String.join("\n    ", statements())
        + "\n";
  }

  /** The {@code /FIELD} of one of this layout's fields. */
  public String statement(SourceField field) {
    var items = new StringJoiner(", ", "/FIELD=(", ")").add(field.name());
    items.add("TYPE=" + field.type().dataType().name());
    String spelling = field.type().format();
    if (spelling != null) {
      items.add("FORMAT=" + Quoting.string(spelling));
    }
    items.add("POSITION=" + field.position());
    if (field.size() != null) {
      items.add("SIZE=" + field.size());
    }
    if (field.precision() != null) {
      items.add("PRECISION=" + field.precision());
    }
    separation().forEach(items::add);
    String column = field.column();
    if (column != null && !column.equals(field.name())) {
      items.add(format().columnAttribute() + "=" + Quoting.string(column));
    }
    if (field.personal()) {
      items.add("PERSONAL");
    }
    return items.toString();
  }

  private List<String> separation() {
    if (format() == Format.FIXED) {
      return List.of();
    }
    String separator =
        "SEPARATOR="
            + Quoting.string(format().isText() ? conventions.separator() : STORE_SEPARATOR);
    String frame = conventions.frame();
    if (frame.equals(format() == Format.CSV ? "\"" : "")) {
      return List.of(separator);
    }
    return List.of(separator, "FRAME=" + (frame.equals("\"") ? "'\"'" : Quoting.string(frame)));
  }
}
