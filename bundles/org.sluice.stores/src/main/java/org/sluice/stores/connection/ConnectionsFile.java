package org.sluice.stores.connection;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.sink.Targets;

/**
 * A {@code connections.json}, which need not exist. Each call reads it anew, and throws a {@link
 * JobFailure} with the place of any mistake. A change keeps the keys that this version does not
 * know.
 */
public record ConnectionsFile(Path path) {
  public static final String NAME = "connections.json";

  private static final String VERSION_KEY = "version";
  private static final String VERSION = "1";

  public ConnectionsFile {
    path = path.toAbsolutePath().normalize();
  }

  /** The one in a folder. */
  public static ConnectionsFile in(Path folder) {
    return new ConnectionsFile(folder.resolve(NAME));
  }

  /** Where the relative paths of its profiles start. */
  public Path folder() {
    return requireNonNull(path.getParent());
  }

  public List<Profile> profiles() {
    return read().entrySet().stream()
        .filter(entry -> entry.getValue().isObject())
        .map(entry -> profile(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** The profile of a name, in any letter case. */
  public Optional<Profile> find(String name) {
    Map<String, JsonValue> entries = read();
    return keyOf(name, entries).map(key -> profile(key, requireNonNull(entries.get(key))));
  }

  /** Adds a profile, or changes the one of its name. */
  public void save(Profile profile) {
    replace(profile.name(), profile);
  }

  /** Changes a profile, perhaps in its name too. */
  public void replace(String name, Profile profile) {
    Map<String, JsonValue> entries = read();
    String key = keyOf(name, entries).orElse(profile.name());
    if (!keyOf(profile.name(), entries).orElse(key).equals(key)) {
      throw new JobFailure(path + ": there is already a connection named " + profile.name());
    }
    entries.putIfAbsent(key, JsonValue.of(Map.of()));
    var changed = new LinkedHashMap<String, JsonValue>();
    entries.forEach(
        (each, value) ->
            changed.put(
                each.equals(key) ? profile.name() : each,
                each.equals(key) ? merged(value, profile) : value));
    write(changed);
  }

  public void remove(String name) {
    Map<String, JsonValue> entries = read();
    if (keyOf(name, entries).map(entries::remove).isPresent()) {
      write(entries);
    }
  }

  private static Optional<String> keyOf(String name, Map<String, JsonValue> entries) {
    return entries.entrySet().stream()
        .filter(entry -> entry.getValue().isObject() && entry.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private Profile profile(String name, JsonValue entry) {
    String url = text(entry, "url");
    if (url == null) {
      throw mistake(entry, "connection " + name + " has no \"url\"");
    }
    JsonValue password = entry.members().get("password");
    if (password != null) {
      throw mistake(
          password, "a password is not kept here; use \"passwordEnv\" or \"passwordFile\"");
    }
    JsonValue files = entry.members().getOrDefault("schemas", JsonValue.of(Map.of()));
    if (!files.isObject()) {
      throw mistake(files, "\"schemas\" must be an object, such as {\"hr\": \"hr.db\"}");
    }
    var schemas = new LinkedHashMap<String, String>();
    for (String schema : files.members().keySet()) {
      schemas.put(schema, requireNonNull(text(files, schema)));
    }
    return new Profile(
        name,
        url,
        text(entry, "user"),
        text(entry, "passwordEnv"),
        text(entry, "passwordFile"),
        text(entry, "driver"),
        schemas);
  }

  private @Nullable String text(JsonValue object, String key) {
    return object.string(path, key);
  }

  private static JsonValue merged(JsonValue entry, Profile profile) {
    var members = new LinkedHashMap<>(entry.members());
    BiConsumer<String, @Nullable String> set =
        (key, text) -> members.compute(key, (_, _) -> text == null ? null : JsonValue.of(text));
    set.accept("url", profile.url());
    set.accept("user", profile.user());
    set.accept("passwordEnv", profile.passwordEnv());
    set.accept("passwordFile", profile.passwordFile());
    set.accept("driver", profile.driver());
    var schemas = new LinkedHashMap<String, JsonValue>();
    profile.schemas().forEach((schema, file) -> schemas.put(schema, JsonValue.of(file)));
    members.compute("schemas", (_, _) -> schemas.isEmpty() ? null : JsonValue.of(schemas));
    return JsonValue.of(members);
  }

  private Map<String, JsonValue> read() {
    Optional<JsonValue> root = Files.notExists(path) ? Optional.empty() : JsonValue.read(path);
    root.ifPresent(this::check);
    return root.map(JsonValue::members).orElseGet(LinkedHashMap::new);
  }

  private void check(JsonValue root) {
    if (!root.isObject()) {
      throw mistake(root, "expected an object, such as {\"sales\": {\"url\": \"jdbc:...\"}}");
    }
    JsonValue version = root.members().get(VERSION_KEY);
    if (version != null && !version.isObject() && !version.text().equals(VERSION)) {
      throw mistake(
          version,
          "this Sluice reads only version " + VERSION + " of the file; a newer one wrote it");
    }
    var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    root.members()
        .forEach(
            (name, entry) -> {
              if (entry.isObject() && !names.add(name)) {
                throw mistake(entry, "there is already a connection named " + name);
              }
            });
  }

  private void write(Map<String, JsonValue> entries) {
    var text = new ByteArrayOutputStream();
    var separators =
        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
    try (var targets = new Targets(folder(), OutputStream.nullOutputStream())) {
      try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
        JsonValue.of(entries).write(out.setPrettyPrinter(new DefaultPrettyPrinter(separators)));
        out.writeRaw(System.lineSeparator());
      }
      Files.createDirectories(folder());
      targets.open(path.toString(), Targets.Mode.REPLACE).write(text.toByteArray());
      targets.commit();
    } catch (IOException e) {
      throw JobFailure.of(path.toString(), "write", e);
    }
  }

  private JobFailure mistake(JsonValue value, String message) {
    return value.mistake(path, message);
  }
}
