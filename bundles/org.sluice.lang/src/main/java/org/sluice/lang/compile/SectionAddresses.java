package org.sluice.lang.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Term;

/**
 * What an {@code /INFILE} or {@code /OUTFILE} names. Without {@code /PROCESS} that tells the store.
 */
final class SectionAddresses {
  private final Context context;
  private final List<Address> addresses = new ArrayList<>();
  private final @Nullable StoreKind store;

  SectionAddresses(Context context, Section section, @Nullable ProcessKind process) {
    this.context = context;
    List<Arguments.Item> items = section.head().arguments().items();
    store =
        process != null
            ? process.store()
            : items.stream()
                .map(item -> implied(item.value()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    String stream = section.part() == Part.INPUT ? Input.STANDARD_INPUT : Output.STANDARD_OUTPUT;
    for (Arguments.Item item : items) {
      Address address = context.checked(() -> address(item.value(), stream));
      if (address != null) {
        addresses.add(address);
      }
    }
  }

  @Nullable StoreKind store() {
    return store;
  }

  List<Address> addresses() {
    return List.copyOf(addresses);
  }

  private @Nullable StoreKind implied(Term term) {
    String text = requireNonNullElse(context.values().text(term), "").toLowerCase(Locale.ROOT);
    if (Addresses.namesTable(text)) {
      return text.contains(";mongodb") ? StoreKind.MONGODB : StoreKind.ODBC;
    }
    return text.endsWith(".xls") ? StoreKind.XLS : text.endsWith(".xlsx") ? StoreKind.XLSX : null;
  }

  private @Nullable Address address(Term term, String stream) {
    String path = context.values().path(term, stream);
    if (path == null) {
      return null;
    }
    String text = requireNonNull(context.values().text(term));
    if (store != null && store.isDatabase()) {
      Address.Table table = Addresses.table(text, term.at());
      if (store == StoreKind.ODBC && table.login().url() != null) {
        throw new PlanException(term.at(), "a MongoDB collection needs /PROCESS=MONGODB");
      }
      return table;
    }
    // Were this taken for a file's name, a message would show its password.
    if (Addresses.namesTable(text)) {
      throw new PlanException(term.at(), "a database needs /PROCESS=ODBC or /PROCESS=MONGODB");
    }
    return store != null && store.isSpreadsheet() && !path.equals(stream)
        ? Addresses.book(text, term.at())
        : new Address.File(path);
  }
}
