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
  private byte @Nullable [] entropy;

  private Occasion(boolean preview) {
    this.preview = preview;
  }

  public static Occasion ofRun() {
    return new Occasion(false);
  }

  public static Occasion ofPreview() {
    return new Occasion(true);
  }

  /** A preview changes nothing, and should not take long. */
  public boolean isPreview() {
    return preview;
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
