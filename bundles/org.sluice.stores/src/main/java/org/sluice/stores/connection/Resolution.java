package org.sluice.stores.connection;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.resource.Portable;

/** An {@link Endpoint} in a form that can go to the other machines of a run. */
record Resolution(
    String label,
    StoreKind kind,
    Profile profile,
    String folder,
    @Nullable String user,
    @Nullable String password)
    implements Portable {
  static Resolution of(Endpoint endpoint) {
    return new Resolution(
        endpoint.label(),
        endpoint.kind(),
        endpoint.profile(),
        endpoint.folder().toString(),
        endpoint.user(),
        endpoint.password());
  }

  Endpoint endpoint() {
    return new Endpoint(label, kind, profile, Path.of(folder), user, password);
  }

  @Override
  public String toString() {
    return label;
  }
}
