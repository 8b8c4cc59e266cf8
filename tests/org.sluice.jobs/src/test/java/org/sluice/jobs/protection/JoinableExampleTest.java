package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Server;

class JoinableExampleTest {
  private static final String ORDERS_BY_CITY =
      """
      /INFILE="%1$scustomers;DSN=crm;" /PROCESS=ODBC /ALIAS=c /FIELD=(id, WHOLE) /FIELD=(city) /FIELD=(name)
      /INFILE="%1$sorders;DSN=shop;" /PROCESS=MONGODB /ALIAS=o
        /FIELD=(id, MDEF="customer.id", WHOLE) /FIELD=(item) /FIELD=(card, MDEF="customer.card")
      /JOIN INNER c o WHERE c.id EQ o.id
      /OUTFILE=stdout /FIELD_PREDICATE=(SEP="|", POS=1) %2$s
      """;

  private static final String TICKETS_BY_CITY =
      """
      /INFILE="masked_customers;DSN=crm;" /PROCESS=ODBC /ALIAS=c /FIELD=(email) /FIELD=(city)
      /INFILE=tickets.out.csv /PROCESS=CSV /ALIAS=t /FIELD=(email) /FIELD=(topic)
      /JOIN INNER c t WHERE c.email EQ t.email
      /OUTFILE=stdout /FIELD_PREDICATE=(SEP="|", POS=1) /FIELD=(city) /FIELD=(topic)
      """;

  @Test
  void aTableACollectionAndAFileStillJoinOnceTheyAreMasked(@TempDir Path folder)
      throws IOException {
    Path example = Calls.inProject("examples/joinable");
    for (String file : List.of("shop.csv", "tickets.csv", "key.ddf", "demo.key")) {
      Files.copy(example.resolve(file), folder.resolve(file));
    }
    Jobs jobs =
        new Jobs(folder)
            .variable("SLUICE_DSN_CRM", Server.POSTGRESQL.newDatabase().url())
            .variable("SLUICE_DSN_SHOP", Server.MONGODB.newDatabase().url());

    for (String job : List.of("Load", "MaskCustomers", "MaskOrders", "MaskTickets")) {
      jobs.run(Files.readString(example.resolve(job + ".scl")));
    }

    assertThat(jobs.run(ORDERS_BY_CITY.formatted("masked_", "/FIELD=(city) /FIELD=(item)")))
        .containsExactlyInAnyOrder("Salem|kettle", "Fresno|lamp", "Fresno|rug", "Reno|stool");
    assertThat(jobs.run(TICKETS_BY_CITY))
        .containsExactlyInAnyOrder("Reno|late delivery", "Salem|invoice");
    for (String personal : List.of("/FIELD=(c.id)", "/FIELD=(name)", "/FIELD=(card)")) {
      assertThat(jobs.run(ORDERS_BY_CITY.formatted("masked_", personal)))
          .doesNotContainAnyElementsOf(jobs.run(ORDERS_BY_CITY.formatted("", personal)));
    }
    assertThat(jobs.read("tickets.out.csv")).doesNotContain("zoe@", "imogen@");
  }
}
