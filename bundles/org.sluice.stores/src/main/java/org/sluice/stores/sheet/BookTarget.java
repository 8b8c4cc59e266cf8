package org.sluice.stores.sheet;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Sources;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.file.AppendLock;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.DateSystem;
import org.sluice.stores.sheet.grid.Range;
import org.sluice.stores.sheet.grid.Row;
import org.sluice.stores.sheet.xlsx.BookWriter;
import org.sluice.stores.sheet.xlsx.RowEncoder;
import org.sluice.stores.sheet.xlsx.SheetDraft;
import org.sluice.stores.sheet.xlsx.XlsxBook;

/**
 * One book that a run writes. Its rows wait on disk, as each sheet starts with its columns' widths.
 */
final class BookTarget implements RecordTarget {
  private static final Pattern SHEET_NAME =
      Pattern.compile("(?!')[^\\\\/?*\\[\\]:\\p{Cntrl}\\uFFFE\\uFFFF]+(?<!')");
  private static final int LONGEST_NAME = 31;

  private final List<WriteRequest> sections;
  private final Resources resources;
  private final String file;
  private final Map<String, SheetDraft> drafts = new LinkedHashMap<>();
  private final List<SheetDraft> draftOfSection = new ArrayList<>();
  private final List<int[]> columnsOfSection = new ArrayList<>();

  private @Nullable XlsxBook earlier;
  private OutputStream out = OutputStream.nullOutputStream();

  BookTarget(List<WriteRequest> sections, Resources resources) {
    this.sections = sections;
    this.resources = resources;
    this.file = sections.getFirst().output().path();
  }

  void open(Targets targets) {
    out = new BufferedOutputStream(targets.open(file, Targets.Mode.REPLACE).stream(), 1 << 16);
    boolean append = sections.stream().anyMatch(section -> section.output().append());
    ByteSource old = append ? AppendLock.acquire(file, targets) : null;
    if (old != null) {
      earlier = openEarlier(old);
    }
    sections.forEach(this::addSection);
    if (earlier != null) {
      remarkOnOthers(earlier, "kept");
    } else if (!append
        && !targets.isStream(file)
        && Files.exists(Sources.resolve(targets.directory(), file))) {
      remarkOnReplaced(targets.directory());
    }
  }

  @Override
  public Node<Texts> encoder(int section, Scope scope) {
    return RowEncoder.of(
        sections.get(section),
        columnsOfSection.get(section),
        earlier == null ? DateSystem.FROM_1900 : earlier.dateSystem(),
        scope);
  }

  @Override
  public void write(int section, Texts records, int row) {
    draftOfSection.get(section).add(records.data(), records.start(row), records.end(row));
  }

  @Override
  public void finish() {
    try {
      new BookWriter(earlier).write(List.copyOf(drafts.values()), out);
    } catch (IOException e) {
      throw JobFailure.of(file, "write", e);
    }
    // Some systems cannot replace a file that is open.
    close();
  }

  void close() {
    List.copyOf(draftOfSection).forEach(SheetDraft::close);
    if (earlier != null) {
      earlier.close();
    }
  }

  private XlsxBook openEarlier(ByteSource old) {
    Book book = Books.open(old, Books.USUAL_LIMITS, resources);
    if (book instanceof XlsxBook xlsx) {
      return xlsx;
    }
    book.close();
    throw new JobFailure(file + ": cannot add to it: it is an .xls book; save it as .xlsx");
  }

  private void addSection(WriteRequest section) {
    Output output = section.output();
    Address.Sheet address = SheetAddresses.sheetOf(output.address());
    String name = sheetName(output);

    Range range = SheetAddresses.rangeOf(output.address());
    SheetLayout layout = SheetLayout.of(section, range);
    boolean headed = address == null || address.header();
    Book.Sheet existing = earlier == null ? null : earlier.sheet(name).orElse(null);
    if (earlier != null && existing != null && headed) {
      try (var rows = new SheetRows(earlier, existing, range)) {
        headed = rows.isEmpty();
        layout = headed ? layout : layout.under(rows, file);
      }
    }
    int[] columns = layout.columns().stream().mapToInt(Integer::intValue).toArray();
    SheetDraft draft = drafts.get(key(name));
    if (draft == null) {
      draft =
          new SheetDraft(
              file, name, range, existing == null ? -1 : lastFilledRow(existing), resources.temp());
      drafts.put(key(name), draft);
    } else if (!draft.range().equals(range)) {
      throw new PlanException(
          output.at(),
          "the layouts of sheet " + BadValue.quote(name) + " must state the same range");
    }
    draftOfSection.add(draft);
    columnsOfSection.add(columns);
    if (headed && draft.isEmpty()) {
      draft.addHeader(RowEncoder.header(layout.headings(), columns));
    }
  }

  private String sheetName(Output output) {
    Address.Sheet address = SheetAddresses.sheetOf(output.address());
    if (address == null) {
      return earlier == null ? "Sheet1" : earlier.visibleSheets().getFirst().name();
    }
    String name = address.name();
    if (name.length() > LONGEST_NAME || !SHEET_NAME.matcher(name).matches()) {
      throw new PlanException(
          output.at(),
          BadValue.quote(name)
              + " cannot name a sheet: a name has at most 31 characters, and none of \\ / ? * [ ] :");
    }
    return name;
  }

  private int lastFilledRow(Book.Sheet sheet) {
    int last = -1;
    try (Book.Rows rows = requireNonNull(earlier).rows(sheet)) {
      for (Row row = rows.next(); row != null; row = rows.next()) {
        last = row.cells().isEmpty() ? last : row.index();
      }
    }
    return last;
  }

  private void remarkOnReplaced(Path directory) {
    try (Book old = Books.open(Sources.file(file, directory), Books.USUAL_LIMITS, resources)) {
      remarkOnOthers(old, "dropped, as there is no /APPEND");
    } catch (JobFailure _) {
      // What is no book has no sheets to lose.
    }
  }

  private void remarkOnOthers(Book book, String fate) {
    List<Book.Sheet> others =
        book.sheets().stream().filter(sheet -> !drafts.containsKey(key(sheet.name()))).toList();
    if (!others.isEmpty()) {
      resources.remark(file + ": other sheets " + fate + ": " + SheetAddresses.list(others));
    }
  }

  private static String key(String sheet) {
    return sheet.toLowerCase(Locale.ROOT);
  }
}
