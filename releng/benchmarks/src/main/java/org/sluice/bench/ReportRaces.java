package org.sluice.bench;

import static org.sluice.bench.TextRaces.AS_CSV;
import static org.sluice.bench.TextRaces.JOBS;
import static org.sluice.bench.TextRaces.RESULT;

import java.util.List;

/** Joining and summing orders. */
final class ReportRaces {
  static final int ORDERS_PER_CUSTOMER = 8;

  /** In the order of their numbers, as orders are taken. Their customers follow no order. */
  static final Dataset SALES =
      new Dataset("sales.csv", "id,customer,day,quantity,amount\n", 1, InventedRecords::sale, "");

  static final Dataset CUSTOMERS =
      new Dataset(
          "customers.csv",
          "id,name,city,state\n",
          ORDERS_PER_CUSTOMER,
          InventedRecords::customer,
          "");

  static final String READ_SALES =
      """
      read_csv('sales.csv', auto_detect = false, header = true, quote = '"', escape = '"',
        columns = {id: 'INTEGER', customer: 'INTEGER', day: 'TEXT', quantity: 'INTEGER', amount: 'DECIMAL(9,2)'})
      """;
  private static final String READ_CUSTOMERS =
      """
      read_csv('customers.csv', auto_detect = false, header = true, quote = '"', escape = '"',
        columns = {id: 'INTEGER', name: 'TEXT', city: 'TEXT', state: 'TEXT'})
      """;
  private static final String JOINED =
      "SELECT customer, name, city, state, s.id, day, amount FROM "
          + READ_SALES
          + " s JOIN "
          + READ_CUSTOMERS
          + " c ON s.customer = c.id ORDER BY customer, s.id";

  private static final String SUMMED =
      "SELECT customer, sum(amount) AS total, count(*) AS orders FROM "
          + READ_SALES
          + " GROUP BY customer ORDER BY customer";

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "join",
              "join orders to an eighth as many customers, in the customers' order",
              SALES.after(CUSTOMERS),
              RESULT,
              new Contender.Sluice(JOBS + "join.scl"),
              List.of(new Contender.DuckDb(JOINED, AS_CSV))),
          new Race(
              "sum",
              "sum and count those orders by customer",
              SALES,
              RESULT,
              new Contender.Sluice(JOBS + "sum.scl"),
              List.of(new Contender.DuckDb(SUMMED, AS_CSV))));

  private ReportRaces() {}
}
