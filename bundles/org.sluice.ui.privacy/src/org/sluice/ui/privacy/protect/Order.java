package org.sluice.ui.privacy.protect;

import org.eclipse.core.resources.IContainer;
import org.sluice.design.protect.Protection;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.page.Places;

/**
 * What the first page asks for.
 *
 * @param place the folder for the files, which need not exist
 */
record Order(Protection.Request request, IContainer place) {
  /** Call in the background. */
  Protection propose(Protection.Progress progress) {
    return Protection.propose(
        request, UserConnections.surroundings(Places.pathOf(place)), progress);
  }
}
