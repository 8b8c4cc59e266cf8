package org.sluice.ui.wizards.source;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.sluice.design.discover.DataSource;
import org.sluice.engine.plan.Address;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.data.TableInput;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.page.Places;

/**
 * The source that a user had selected when a wizard was opened.
 *
 * @param address a file's has its absolute path
 */
public record SourceStart(Address address) {
  private static final Pattern NO_DATA =
      Pattern.compile("(?i)\\..*|connections\\.json|.*\\.(flow|rules|md|svg|png|db|sh|bat)");

  /** The source of a job in a folder. */
  public static SourceStart of(Address address, Path folder) {
    return new SourceStart(
        address instanceof Address.File(String name, Address.Sheet sheet)
            ? new Address.File(folder.resolve(name).toString(), sheet)
            : address);
  }

  /** A data file, or a table of the Connections view. */
  public static Optional<SourceStart> in(IStructuredSelection selection) {
    Object selected = selection.getFirstElement();
    return Adapters.of(selected, TableInput.class)
        .map(table -> DataSource.parse(table.address()))
        .or(
            () ->
                Adapters.of(selected, IFile.class)
                    .filter(file -> !NO_DATA.matcher(file.getName()).matches())
                    .map(Places::pathOf)
                    .filter(path -> !WorkspaceScripts.isScript(path))
                    .map(path -> new Address.File(path.toString())))
        .map(SourceStart::new);
  }

  /** As a script in the folder would name it. */
  public String textFrom(Path folder) {
    return Quoting.text(
        address instanceof Address.File(String name, Address.Sheet sheet)
            ? new Address.File(Quoting.relative(folder, Path.of(name)), sheet)
            : address);
  }

  /** A name for a file that is made from it. */
  public String stem() {
    String name = address.name().replaceFirst(".*[/\\\\]", "");
    String own =
        address instanceof Address.File
            ? name.replaceFirst("\\..*", "")
            : name.replaceFirst(".*\\.", "");
    return own.replaceAll("[^\\p{L}\\p{N}_-]+", "_");
  }
}
