package org.sluice.engine.resource;

import java.security.SecureRandom;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What sets one run apart from the next. The runs behind one preview share it, and so agree. */
public final class Occasion {
  private static final int ENTROPY_BYTES = 32;

  private final Instant start = Instant.now();
  private final boolean preview;
  private final boolean unattended;
  private byte @Nullable [] entropy;

  private Occasion(boolean preview, boolean unattended) {
    this.unattended = unattended;
    this.preview = preview;
  }

  public static Occasion ofRun() {
    return new Occasion(false, false);
  }

  public static Occasion ofPreview(boolean unattended) {
    return new Occasion(true, unattended);
  }

  /** A preview changes nothing, and should not take long. */
  public boolean isPreview() {
    return preview;
  }

  /** Whether it started merely because a script is open, which could have come from anyone. */
  public boolean isUnattended() {
    return unattended;
  }

  public Instant start() {
    return start;
  }

  /** On this machine's clock. The time zone takes a while to load, so ask only if it is needed. */
  public LocalDateTime startTime() {
    return LocalDateTime.ofInstant(start, ZoneId.systemDefault());
  }

  /** 32 bytes that nobody can predict, the same at each call. */
  public synchronized byte[] entropy() {
    if (entropy == null) {
      entropy = new byte[ENTROPY_BYTES];
      new SecureRandom().nextBytes(entropy);
    }
    return entropy.clone();
  }
}
