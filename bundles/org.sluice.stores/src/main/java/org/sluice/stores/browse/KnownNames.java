package org.sluice.stores.browse;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.connection.Secrets;

/**
 * Asks servers for their names in the background, and remembers each answer for a while. A failure
 * is remembered too, so that typing does not try a wrong password again and again.
 */
public final class KnownNames implements DatabaseNames {
  private static final Duration KEPT = Duration.ofMinutes(1);
  private static final int MOST_TABLES = 5000;

  private final Function<Path, Connections> connections;
  private final Duration patience;
  private final Map<Question, CompletableFuture<List<Name>>> answers = new ConcurrentHashMap<>();

  private record Question(Path folder, Address.Login login, @Nullable String table) {}

  /**
   * @param connections gives those of a folder
   * @param patience how long a call waits; an answer that comes later serves the next call
   */
  public KnownNames(Function<Path, Connections> connections, Duration patience) {
    this.connections = connections;
    this.patience = patience;
  }

  public void forget() {
    answers.clear();
  }

  @Override
  public List<Name> connections(Path folder) {
    var names = new TreeMap<String, Name>(String.CASE_INSENSITIVE_ORDER);
    try {
      for (ConnectionsFile file : connections.apply(folder).files()) {
        for (Profile profile : file.profiles()) {
          names.putIfAbsent(profile.name(), new Name(profile.name(), Secrets.strip(profile.url())));
        }
      }
    } catch (JobFailure _) {
      // A run or a preview says what is wrong with the file.
    }
    return List.copyOf(names.values());
  }

  @Override
  public List<Name> tables(Path folder, Address.Login login) {
    return ask(
        new Question(folder, login, null),
        browser -> tablesOf(browser).map(table -> new Name(table.address(), "")).toList());
  }

  @Override
  public List<Name> columns(Path folder, Address.Table table) {
    return ask(
        new Question(folder, table.login(), table.name()),
        browser ->
            tablesOf(browser).filter(each -> isNamed(each, table.name())).findFirst().stream()
                .flatMap(found -> browser.columns(found).stream())
                .map(column -> new Name(column.name(), column.type().declaration()))
                .toList());
  }

  private static Stream<Browser.Table> tablesOf(Browser browser) {
    return browser.schemas().stream()
        .flatMap(schema -> browser.tables(schema).stream())
        .limit(MOST_TABLES);
  }

  private static boolean isNamed(Browser.Table table, String name) {
    return name.equalsIgnoreCase(table.address())
        || name.equalsIgnoreCase(table.schema() + "." + table.name());
  }

  private List<Name> ask(Question question, Function<Browser, List<Name>> finding) {
    return answers
        .computeIfAbsent(
            question,
            _ ->
                CompletableFuture.supplyAsync(
                    () -> answer(question, finding), Thread.ofPlatform().daemon()::start))
        .copy()
        .completeOnTimeout(List.of(), patience.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private List<Name> answer(Question question, Function<Browser, List<Name>> finding) {
    Connections known = connections.apply(question.folder());
    try (Browser browser = StoreCatalog.browse(known.vouchedFor(known.resolve(question.login())))) {
      return finding.apply(browser);
    } catch (JobFailure _) {
      return List.of();
    } finally {
      CompletableFuture.delayedExecutor(KEPT.toMillis(), TimeUnit.MILLISECONDS)
          .execute(() -> answers.remove(question));
    }
  }
}
