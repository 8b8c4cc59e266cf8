package org.sluice.stores.mongo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;

/** The collections of one run. */
public final class MongoStore implements Store {
  private final Resources resources;
  private final Map<Endpoint, Deployment> deployments = new ConcurrentHashMap<>();
  private final Map<Deployment, MongoCommit> commits = new HashMap<>();
  private final List<KnownCollection> written = new ArrayList<>();

  private MongoStore(Resources resources) {
    this.resources = resources;
  }

  public static Store open(Resources resources) {
    return new MongoStore(resources);
  }

  public static Browser browse(Endpoint endpoint) {
    return new MongoBrowser(new Deployment(endpoint));
  }

  @Override
  public RecordSource read(ReadRequest request) {
    return new MongoSource(collection(request.location().address()), request, resources::note);
  }

  @Override
  public synchronized RecordTarget write(List<WriteRequest> sections, Targets targets) {
    Output first = sections.getFirst().output();
    KnownCollection target = collection(first.address());
    if (written.stream().anyMatch(target::isSameAs)) {
      throw new PlanException(
          first.at(), target.name() + " is written twice; give its layouts the very same address");
    }
    written.add(target);
    MongoCommit commit =
        commits.computeIfAbsent(
            target.deployment(),
            deployment -> targets.enlist(new MongoCommit(deployment, resources)));
    return new MongoTarget(target, sections, commit);
  }

  @Override
  public void close() {
    deployments.values().forEach(Deployment::close);
  }

  private KnownCollection collection(Address address) {
    Endpoint endpoint =
        Connections.resolve(resources, ((Address.Table) address).login(), StoreKind.MONGODB);
    return deployments.computeIfAbsent(endpoint, Deployment::new).collection(address.name());
  }
}
