package org.sluice.design.discover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.browse.Listing;
import org.sluice.stores.browse.Page;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;

class ListingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          a.csv => id,name¶1,"Lee, A"¶2, => id/name 1/Lee, A 2/null
          a.csv => Sales report¶id;name¶1;Lee¶2;Kim => id/name 1/Lee 2/Kim
          a.csv => id,,id¶1,2,3 => id/FIELD_2/id 1/2/3
          a.csv => name¶Lee => name Lee
          a.txt => 1|Lee¶2|Kim => FIELD_1/FIELD_2 1/Lee 2/Kim
          a.txt => Well, then¶and more¶one two => Line Well, then and more one two
          a.json => [{"id": 1, "at": {"x": 2}}, {"tags": ["t"]}] => id/at.x/tags.0 1/2/null null/null/t
          a.xml => <r><p id="1"><n>Lee</n></p><p id="2"/></r> => /r/p@id//r/p/n 1/Lee 2/null
          """)
  void aFileShowsItsColumns(String name, String content, String shown) throws IOException {
    assertThat(text(listing(name, content.replace('¶', '\n')).page(0))).isEqualTo(shown);
  }

  @Test
  void aBadRecordIsShownWholeAndNamed() throws IOException {
    Page page = listing("a.csv", "id,name\n1,Lee\n2,Kim,too\n3,Ada\n").page(0);

    assertThat(text(page)).isEqualTo("id/name 1/Lee 2,Kim,too/ 3/Ada");
    assertThat(page.faults()).singleElement().asString().startsWith("a.csv:3: ");
  }

  @Test
  void thePagesOfAFileHoldEachRecordOnce() throws IOException {
    String lines =
        IntStream.rangeClosed(1, 300).mapToObj(n -> n + ",x\n").collect(Collectors.joining());
    assertPagesOf300(listing("a.csv", "id,name\n" + lines));
  }

  @Test
  void thePagesOfATableHoldEachRecordOnceAndLeaveItUnlocked() throws SQLException {
    ConnectionsFile.in(folder).save(Profile.of("Shop", "jdbc:sqlite:shop.db"));
    execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, \"item name\" TEXT)");
    execute(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300) INSERT INTO orders SELECT i, 'x' FROM n");

    assertPagesOf300(listing("orders;DSN=Shop;"));
    execute("DROP TABLE orders");
  }

  private static void assertPagesOf300(Listing listing) {
    List<Page> pages = IntStream.range(0, 3).mapToObj(listing::page).toList();
    assertThat(pages).extracting(page -> page.table().more()).containsExactly(true, true, false);
    assertThat(
            pages.stream()
                .flatMap(page -> page.table().rows().stream())
                .map(row -> row.cells().getFirst().value()))
        .isEqualTo(IntStream.rangeClosed(1, 300).mapToObj(String::valueOf).toList());
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("shop.db"));
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private Listing listing(String name, String content) throws IOException {
    Files.writeString(folder.resolve(name), content);
    return listing(name);
  }

  private Listing listing(String address) {
    return DataSource.of(address, Surroundings.of(folder, new StoreCatalog())).listing();
  }

  /** The headings and the rows, with a slash between cells and a blank between rows. */
  private static String text(Page page) {
    Stream<Stream<String>> rows =
        page.table().rows().stream().map(row -> row.cells().stream().map(Table.Cell::value));
    return Stream.concat(Stream.of(page.table().columns().stream().map(Table.Column::name)), rows)
        .map(cells -> cells.collect(Collectors.joining("/")))
        .collect(Collectors.joining(" "));
  }
}
