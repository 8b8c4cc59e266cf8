package org.sluice.stores.connection;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.StoreKind;

/**
 * All that it takes to reach a database.
 *
 * @param label what messages call it, such as "connection sales"
 * @param folder where relative paths start: the driver's, the schemas', and one in a SQLite URL
 * @param user null to leave it to the URL, as with the password
 */
public record Endpoint(
    String label,
    StoreKind kind,
    Profile profile,
    Path folder,
    @Nullable String user,
    @Nullable String password) {

  public String url() {
    return profile.url();
  }

  /** A driver's message as one line, without this endpoint's secrets. */
  public String redact(String message) {
    return Secrets.strip(message, url(), password);
  }

  /** For example {@code connection sales: cannot connect: ...}. */
  public JobFailure failure(String action, Exception cause) {
    String reason = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    return new JobFailure(label + ": cannot " + action + ": " + redact(reason));
  }

  @Override
  public String toString() {
    return label;
  }
}
