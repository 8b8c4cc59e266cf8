package org.sluice.engine.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.Bytes;

/** Whatever the grid accepts, the scanner must read in the same way. */
class CellGridTest {
  private static final Dialect CSV = new Dialect(",", List.of("\""), false, (byte) '\n');
  private static final List<String> PIECES =
      List.of("a", "b c", ",", "\"", "\n", "\r", "\r\n", "¬¢", "x".repeat(61));
  private static final int TEXTS = 30_000;

  @Test
  void agreesWithTheScannerOnSoundAndDamagedTexts() {
    var random = new Random(20270104);
    int accepted = 0;
    for (int i = 0; i < TEXTS; i++) {
      String sound = text(random);
      int at = random.nextInt(sound.length() - 1);
      assertThat(check(sound)).as(sound).isTrue();
      accepted += check(sound.substring(0, at) + piece(random) + sound.substring(at + 1)) ? 1 : 0;
    }
    assertThat(accepted).isBetween(TEXTS / 10, TEXTS * 9 / 10);
  }

  /** Says whether the text is a grid. */
  private static boolean check(String text) {
    byte[] data = Bytes.padded("before" + text);
    int start = "before".length();
    int end = data.length - Bytes.SLACK;
    var grid = new CellGrid(CSV);
    if (!grid.open(data, start, end, Bytes.count(data, start, end, (byte) '\n'))) {
      return false;
    }
    var scanner = new CellScanner(CSV, grid.width(), true);
    scanner.open(data, start, end);
    int lines = 0;
    for (int record = 0; record < grid.records(); record++) {
      assertThat(scanner.scan(start)).as(text).isEqualTo(CellScanner.Outcome.WHOLE);
      assertThat(scanner.count()).as(text).isEqualTo(grid.width());
      assertThat(grid.linesBefore(record)).as(text).isEqualTo(lines);
      for (int cell = 0; cell < grid.width(); cell++) {
        checkCell(grid, record, scanner, cell, data);
      }
      lines += scanner.lines();
      start = scanner.next();
    }
    assertThat(start).as(text).isEqualTo(end);
    return true;
  }

  private static void checkCell(
      CellGrid grid, int record, CellScanner scanner, int cell, byte[] data) {
    int start = grid.start(record, cell);
    int end = grid.end(record, cell);
    assertThat(List.of(start, end)).isEqualTo(List.of(scanner.start(cell), scanner.end(cell)));
    String value = scanner.text(cell);
    String spelling = new String(data, start, end - start, UTF_8);
    if (scanner.isFramed(cell)) {
      assertThat(spelling).isEqualTo(framed(value));
      assertThat(grid.holdsFrame(start, end)).as(spelling).isEqualTo(value.contains("\""));
      assertThat(grid.needsFrames(start, end))
          .as(spelling)
          .isEqualTo(value.isEmpty() || isSpecial(value));
    } else if (grid.areBareCellsPlain()) {
      assertThat(isSpecial(value)).as(spelling).isFalse();
    }
  }

  private static String text(Random random) {
    var text = new StringBuilder();
    int width = 2 + random.nextInt(3);
    for (int records = 1 + random.nextInt(4); records > 0; records--) {
      for (int cell = 0; cell < width; cell++) {
        var value = new StringBuilder(cell == 0 ? "v" : "");
        for (int pieces = random.nextInt(3); pieces > 0; pieces--) {
          value.append(piece(random));
        }
        boolean bare = !isSpecial(value.toString()) && random.nextBoolean();
        text.append(cell == 0 ? "" : ",").append(bare ? value : framed(value.toString()));
      }
      text.append(random.nextBoolean() ? "\n" : "\r\n");
    }
    return text.toString();
  }

  private static String piece(Random random) {
    return PIECES.get(random.nextInt(PIECES.size()));
  }

  private static boolean isSpecial(String value) {
    return value.chars().anyMatch(each -> ",\"\r\n".indexOf(each) >= 0);
  }

  private static String framed(String value) {
    return '"' + value.replace("\"", "\"\"") + '"';
  }
}
