package org.sluice.stores.sql.write;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Reference;
import org.sluice.stores.sql.read.TableSource;
import org.sluice.stores.sql.session.Table;
import org.sluice.stores.value.ColumnNames;

/** Works out what a section's mode means for its table, and refuses what would lose data. */
final class EditPlanner {
  private final WriteRequest request;
  private final Table table;
  private final Dialect dialect;
  private final String place;
  private final List<Binding> bindings = new ArrayList<>();

  EditPlanner(WriteRequest request, Table table, Dialect dialect) {
    this.request = request;
    this.table = table;
    this.dialect = dialect;
    place = request.output().path();
    List<TargetColumn> fields = request.columns();
    List<Integer> indexes =
        ColumnNames.bind(
            fields.stream().map(TargetColumn::name).toList(), Column.names(table.columns()), place);
    for (int i = 0; i < fields.size(); i++) {
      Column column = table.columns().get(indexes.get(i));
      int first = indexes.indexOf(indexes.get(i));
      if (first < i) {
        throw refusal(
            "fields "
                + fields.get(first).field().name()
                + " and "
                + fields.get(i).field().name()
                + " both go to column "
                + column.name());
      }
      bindings.add(new Binding(fields.get(i), column, nullText(column)));
    }
  }

  /** Other columns have no room for a text, and keep their NULL. */
  private String nullText(Column column) {
    ValueKind kind = column.type().kind();
    return kind == ValueKind.TEXT || kind == ValueKind.PADDED_TEXT
        ? request.output().format().nullText()
        : "";
  }

  Edit plan() throws SQLException {
    List<Binding> keys = where(binding -> binding.field().key());
    return switch (request.output().change().mode()) {
      case APPEND -> inserting(Edit.Operation.INSERT);
      case CREATE -> inserting(Edit.Operation.REPLACE);
      case UPDATE -> updating(keys);
      case DELETE -> new Edit(place, table, Edit.Operation.DELETE, List.of(), keys, false);
      case UNSTATED -> ownSources().isEmpty() ? inserting(Edit.Operation.INSERT) : inPlace();
    };
  }

  private Edit inserting(Edit.Operation operation) {
    return new Edit(place, table, operation, where(EditPlanner::isWritten), List.of(), false);
  }

  private Edit updating(List<Binding> keys) {
    List<Binding> values = where(binding -> isWritten(binding) && !keys.contains(binding));
    if (values.isEmpty()) {
      throw refusal("/UPDATE needs a field to set, besides its keys");
    }
    return new Edit(place, table, Edit.Operation.UPDATE, values, keys, false);
  }

  private Edit inPlace() throws SQLException {
    if (dialect.showsOtherTables(table.name())) {
      throw refusal(
          "its rows are those of other tables, which masking in place could damage;"
              + " match the rows with /UPDATE=(keys)");
    }
    for (TableSource source : ownSources()) {
      List<Binding> keys =
          where(binding -> binding.column().key() > 0 && binding.copiesItself(source));
      if (!keys.isEmpty() && keys.size() == table.key().size()) {
        List<Binding> values =
            where(
                binding ->
                    isWritten(binding) && !keys.contains(binding) && !staysAsItIs(binding, source));
        return new Edit(
            place, table, Edit.Operation.UPDATE, values, keys, request.keepsEveryRecord());
      }
    }
    Optional<String> obstacle = obstacleToReplacing();
    if (obstacle.isPresent()) {
      throw refusal(
          "masking in place would replace its rows, as "
              + (table.key().isEmpty()
                  ? "it has no primary key"
                  : "the job does not copy its primary key unchanged")
              + ", but "
              + obstacle.get()
              + "; match the rows with /UPDATE=(keys)");
    }
    return new Edit(
        place, table, Edit.Operation.REPLACE, where(EditPlanner::isWritten), List.of(), true);
  }

  private Optional<String> obstacleToReplacing() throws SQLException {
    List<Reference> references = dialect.references(table.name());
    if (!references.isEmpty()) {
      return Optional.of(
          "a foreign key of " + references.getFirst().table().name() + " refers to it");
    }
    if (!request.keepsEveryRecord()) {
      return Optional.of("the job can drop rows");
    }
    List<String> written = Binding.names(bindings);
    return table.columns().stream()
        .filter(
            column ->
                column.upkeep() != Column.Upkeep.GENERATED && !written.contains(column.name()))
        .map(column -> "the job drops column " + column.name())
        .findFirst();
  }

  /** The server computes a generated column again, so a mere copy is left out. */
  private static boolean isWritten(Binding binding) {
    return binding.column().upkeep() != Column.Upkeep.GENERATED
        || binding.field().origins().isEmpty();
  }

  private static boolean staysAsItIs(Binding binding, TableSource source) {
    return binding.copiesItself(source)
        && !source.isQuery()
        && binding.nullText().isEmpty()
        && binding.column().upkeep() != Column.Upkeep.STAMPED;
  }

  private List<TableSource> ownSources() {
    return request.sources().stream()
        .filter(TableSource.class::isInstance)
        .map(TableSource.class::cast)
        .filter(source -> source.reads(table))
        .toList();
  }

  private List<Binding> where(Predicate<Binding> test) {
    return bindings.stream().filter(test).toList();
  }

  private JobFailure refusal(String reason) {
    return new JobFailure(place + ": " + reason);
  }
}
