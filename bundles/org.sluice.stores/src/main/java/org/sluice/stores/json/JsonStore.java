package org.sluice.stores.json;

import java.util.List;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.WriteRequest;

/** Arrays of objects, and JSON Lines. */
public final class JsonStore implements Store {
  private final Resources resources;

  private JsonStore(Resources resources) {
    this.resources = resources;
  }

  public static Store open(Resources resources) {
    return new JsonStore(resources);
  }

  @Override
  public RecordSource read(ReadRequest request) {
    return new JsonSource(request, resources::note);
  }

  @Override
  public RecordTarget write(List<WriteRequest> sections, Targets targets) {
    return new JsonTarget(sections, targets);
  }
}
