package org.sluice.ui.connections;

import java.util.stream.Stream;

/** The databases that the form knows a URL for. */
enum DatabaseKind {
  POSTGRESQL("PostgreSQL", "jdbc:postgresql:", "jdbc:postgresql://localhost:5432/postgres"),
  MARIADB("MariaDB or MySQL", "jdbc:(mariadb|mysql):", "jdbc:mariadb://localhost:3306/test"),
  SQLITE("SQLite", "jdbc:sqlite:", "jdbc:sqlite:"),
  MONGODB("MongoDB", "mongodb", "mongodb://localhost:27017/test"),
  OTHER("Another, through its JDBC driver", "", "jdbc:");

  private final String label;
  private final String start;
  private final String example;

  DatabaseKind(String label, String start, String example) {
    this.label = label;
    this.start = start;
    this.example = example;
  }

  static DatabaseKind of(String url) {
    return Stream.of(values())
        .filter(kind -> url.matches("(?s)" + kind.start + ".*"))
        .findFirst()
        .orElse(OTHER);
  }

  String label() {
    return label;
  }

  String example() {
    return example;
  }
}
