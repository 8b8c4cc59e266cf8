package org.sluice.stores.sql;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.sluice.engine.plan.Address;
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
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.read.TableSource;
import org.sluice.stores.sql.session.Readers;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.session.Table;
import org.sluice.stores.sql.session.TableSearch;
import org.sluice.stores.sql.write.Transaction;

/** The SQL databases of one run. */
public final class SqlStore implements Store {
  private final Resources resources;
  private final Readers readers;
  private final Map<Address.Login, Endpoint> endpoints = new ConcurrentHashMap<>();
  private final Map<Address.Table, Table> tables = new ConcurrentHashMap<>();
  private final Map<String, Transaction> transactions = new HashMap<>();

  private SqlStore(Resources resources, Readers readers) {
    this.resources = resources;
    this.readers = readers;
  }

  public static Store open(Resources resources) {
    return new SqlStore(resources, new Readers());
  }

  /** One that reads some databases through the sessions that hold their snapshots. */
  public static Store open(Resources resources, Function<Endpoint, Optional<Session>> snapshots) {
    return new SqlStore(resources, new Readers(snapshots));
  }

  public static Browser browse(Endpoint endpoint) {
    return new SqlBrowser(endpoint);
  }

  @Override
  public RecordSource read(ReadRequest request) {
    var address = (Address.Table) request.location().address();
    Session session = readers.borrow(endpoint(address));
    Optional<Table> table =
        session.get(address.name(), "read", () -> find(address, session, request.query() == null));
    return new TableSource(request, readers, session, table.orElse(null));
  }

  @Override
  public RecordTarget write(List<WriteRequest> sections, Targets targets) {
    var address = (Address.Table) sections.getFirst().output().address();
    Session session = Session.open(endpoint(address), Access.WRITE);
    String identity = session.get(address.name(), "write", session.dialect()::identity);
    Transaction transaction = transactions.get(identity);
    if (transaction == null) {
      transaction = targets.enlist(new Transaction(session, readers, resources));
      transactions.put(identity, transaction);
    } else {
      session.close();
    }
    return transaction.open(sections);
  }

  @Override
  public void close() {
    readers.close();
  }

  private Endpoint endpoint(Address.Table address) {
    return endpoints.computeIfAbsent(address.login(), this::resolve);
  }

  private Endpoint resolve(Address.Login login) {
    return Connections.resolve(resources, login, StoreKind.ODBC);
  }

  private Optional<Table> find(Address.Table address, Session session, boolean needed)
      throws SQLException {
    var search = new TableSearch(session.dialect(), address.name());
    Optional<Table> table =
        tables.containsKey(address) ? Optional.of(tables.get(address)) : search.find();
    if (table.isEmpty() && needed) {
      throw search.notFound(session.endpoint().label());
    }
    table.ifPresent(found -> tables.put(address, found));
    return table;
  }
}
