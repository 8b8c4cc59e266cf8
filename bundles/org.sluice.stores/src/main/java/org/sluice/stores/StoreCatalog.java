package org.sluice.stores;

import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.Stores;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.json.JsonStore;
import org.sluice.stores.mongo.MongoStore;
import org.sluice.stores.sheet.SheetStore;
import org.sluice.stores.sql.SqlStore;
import org.sluice.stores.xml.XmlStore;

/** Every store. A class is loaded only when its case runs, and its libraries with it. */
public final class StoreCatalog implements Stores {
  @Override
  public Store open(StoreKind kind, Resources resources) {
    return switch (kind) {
      case JSON -> JsonStore.open(resources);
      case XML -> XmlStore.open(resources);
      case XLSX, XLS -> SheetStore.open(resources);
      case ODBC -> SqlStore.open(resources);
      case MONGODB -> MongoStore.open(resources);
      case RANDOM -> throw new IllegalArgumentException("the engine generates records itself");
    };
  }

  @Override
  public StoreKind kindOf(Address.Login login, Resources resources) {
    return Connections.resolve(resources, login).kind();
  }

  /** Looks into a database. Nothing is reached before the browser is used. */
  public static Browser browse(Endpoint endpoint) {

    return endpoint.kind() == StoreKind.MONGODB
        ? MongoStore.browse(endpoint)
        : SqlStore.browse(endpoint);
  }
}
