package org.sluice.ui.data;

import java.nio.file.Path;
import org.eclipse.jface.resource.ImageDescriptor;
import org.sluice.lang.edit.Quoting;
import org.sluice.stores.connection.Browser;
import org.sluice.ui.Icon;
import org.sluice.ui.files.FilelessInput;

/**
 * A table or a collection to view.
 *
 * @param folder from which the connection is looked up
 */
public record TableInput(Path folder, String connection, Browser.Table table)
    implements FilelessInput {
  @Override
  public String getName() {
    return table.name();
  }

  /** As a user would type it. */
  public String address() {
    return table.address() + ";DSN=" + Quoting.connection(connection) + ";";
  }

  /** Its address in a script. */
  @Override
  public String getToolTipText() {
    return "\"" + address() + "\"";
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icon.TABLE.descriptor();
  }
}
