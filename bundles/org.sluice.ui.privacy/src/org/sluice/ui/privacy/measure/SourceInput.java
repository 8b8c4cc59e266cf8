package org.sluice.ui.privacy.measure;

import java.nio.file.Path;
import org.eclipse.jface.resource.ImageDescriptor;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.ui.Icon;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.files.FilelessInput;

/**
 * A source that an editor measures.
 *
 * @param address as after {@code /INFILE}
 * @param folder where a relative path starts, and connections and data classes are looked up
 * @param stated null if the format is to be detected
 */
public record SourceInput(String address, Path folder, @Nullable Format stated)
    implements FilelessInput {

  /** A source with its layout. */
  public record Opened(DataSource source, Discovery found) {}

  /** Call in the background. */
  public Opened open() {
    DataSource source = DataSource.of(address, UserConnections.surroundings(folder));
    return new Opened(source, Discovery.of(source, Hints.of(stated)));
  }

  @Override
  public String getName() {
    return DataSource.parse(address).name().replaceFirst(".*/", "");
  }

  @Override
  public String getToolTipText() {
    return DataSource.parse(address).name();
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icon.TABLE.descriptor();
  }
}
