package org.sluice.design.discover;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.RunSettings;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;

/** A folder with data, scripts and a SQLite connection named "db". In a text, ¶ ends a line. */
public record Folder(Path path) {
  public Path write(String name, String text) {
    return write(name, text.replace('¶', '\n').getBytes(UTF_8));
  }

  public Path write(String name, byte[] bytes) {
    try {
      return Files.write(path.resolve(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void sql(String... statements) throws SQLException {
    ConnectionsFile.in(path).save(Profile.of("db", "jdbc:sqlite:a.db"));
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + path.resolve("a.db"));
        Statement statement = connection.createStatement()) {
      for (String each : statements) {
        statement.execute(each);
      }
    }
  }

  public DataSource source(String address) {
    return DataSource.of(address, surroundings());
  }

  public Surroundings surroundings() {
    return Surroundings.of(path, new StoreCatalog());
  }

  /** Runs a job that must compile without a warning, and returns the lines that it prints. */
  public List<String> run(String script) {
    Compilation compiled = new JobCompiler(Mode.RUN).compile(write("run.scl", script));
    assertThat(compiled.diagnostics()).isEmpty();
    var out = new ByteArrayOutputStream();
    var settings =
        new RunSettings(
            surroundings(), 16 << 20, 1, path, InputStream.nullInputStream(), out, _ -> {});
    new JobRun(compiled.plan().orElseThrow(), settings).execute();
    return out.toString(UTF_8).lines().toList();
  }
}
