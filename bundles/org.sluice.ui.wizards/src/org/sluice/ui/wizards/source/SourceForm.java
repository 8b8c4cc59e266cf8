package org.sluice.ui.wizards.source;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Format;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.ui.Forms;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** A page that asks for nothing but a source. */
public final class SourceForm extends Form {
  private final Supplier<Path> folder;
  private final SourcePicker picker;
  private final @Nullable ProcessKind kind;
  private Optional<SourceStart> start;

  /**
   * A source that has been found.
   *
   * @param stated null if its format was detected
   */
  public record Choice(String address, Path folder, Format format, @Nullable Format stated) {
    /** Call in the background. */
    public DataSource open() {
      return DataSource.of(address, UserConnections.surroundings(folder));
    }
  }

  /**
   * @param folder where relative paths start
   * @param start the source to show first
   * @param kind its format; null to detect it
   */
  public SourceForm(
      Composite parent,
      Supplier<Path> folder,
      Optional<SourceStart> start,
      @Nullable ProcessKind kind) {
    super(parent, 1);
    this.folder = folder;
    this.start = start;
    this.kind = kind;
    picker = new SourcePicker(this, SourcePicker.Use.SOURCE, folder);

    Forms.paragraph(
        this,
        "A file may be delimited or fixed text, CSV, JSON, XML or a spreadsheet, and may be compressed as .gz. ");
  }

  @Override
  public void entered() {
    start.ifPresent(known -> picker.show(known.textFrom(folder.get()), kind));
    start = Optional.empty();

    picker.refresh();
  }

  @Override
  public Verdict verdict() {
    return picker.verdict();
  }

  /** Once the verdict is complete. */
  public Choice choice() {
    return picker.choice();
  }

  /** Whether a later page's source is the one that is chosen now. */
  public boolean stillHas(@Nullable Choice earlier) {
    return verdict().complete() && choice().equals(earlier);
  }
}
