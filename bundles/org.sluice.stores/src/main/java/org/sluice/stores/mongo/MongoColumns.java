package org.sluice.stores.mongo;

import java.util.List;
import org.sluice.engine.read.Sample;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.path.Inventory;

/**
 * The paths in a collection's documents.
 *
 * @param columns one for each path of the inventory
 */
public record MongoColumns(Inventory inventory, List<Browser.Column> columns) {
  /** Looks at so much of the collection that a script names. */
  public static MongoColumns of(Endpoint endpoint, String name, Sample extent) {
    var deployment = new Deployment(endpoint);
    try {
      KnownCollection collection = deployment.look(name);
      collection.requireExists();
      DocumentSample sample =
          deployment.call(name, "read", () -> DocumentSample.of(collection.documents(), extent));
      return new MongoColumns(sample.inventory(), MongoBrowser.columnsOf(sample));
    } finally {
      deployment.close();
    }
  }
}
