package org.sluice.jobs.mongo;

import org.junit.jupiter.api.AfterEach;
import org.sluice.jobs.database.StoreContract;
import org.sluice.servers.Server;

class MongoContractTest extends StoreContract<MongoJobs> {
  @Override
  protected MongoJobs newDatabase() {
    return new MongoJobs(Server.MONGODB, folder);
  }

  @AfterEach
  void disconnect() {
    if (database != null) {
      database.close();
    }
  }
}
