package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.sluice.lang.editor.EditorServices;
import org.sluice.lang.editor.Workspace;

/** Calls the editor services in this process, as the workbench does, on new text each time. */
final class EditorLatency implements Benchmark {
  private static final int FIELDS = 2_000;
  private static final int KEYSTROKES = 50;
  private static final int GOAL_MILLIS = 100;

  @Override
  public String name() {
    return "editor";
  }

  @Override
  public String description() {
    return "markers and completion in a script that reads and writes 2,000 fields";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    var services = new EditorServices(new Disk());
    Path file = track.folder().resolve("wide.scl");
    time("markers", "/FIELD=(COLUMM_%d)", text -> services.diagnostics(file, text));
    time("completion", "/FIELD=(COLUMN_%d", text -> services.complete(file, text, text.length()));
  }

  private static void time(String label, String lastLine, Function<String, List<?>> service)
      throws IOException, InterruptedException {
    String script = wideScript();
    Latency.print(
        label,
        KEYSTROKES,
        GOAL_MILLIS,
        number -> {
          String text = script + lastLine.formatted(number + 1);
          long start = System.nanoTime();
          if (service.apply(text).isEmpty()) {
            throw new IOException("no " + label + " for " + lastLine);
          }
          return Figures.secondsSince(start);
        });
  }

  private static String wideScript() {
    var fields = new StringBuilder();
    for (int i = 1; i <= FIELDS; i++) {
      fields.append(
          "    /FIELD=(COLUMN_%d, TYPE=ASCII, POSITION=%d, SEPARATOR=\"|\")\n".formatted(i, i));
    }
    return "/INFILE=in.txt\n" + fields + "/SORT\n    /KEY=COLUMN_1\n/OUTFILE=out.txt\n" + fields;
  }

  private static final class Disk implements Workspace {
    @Override
    public String read(Path file) throws IOException {
      return DISK.read(file);
    }

    @Override
    public List<Path> jobs(Path near) {
      return List.of();
    }
  }
}
