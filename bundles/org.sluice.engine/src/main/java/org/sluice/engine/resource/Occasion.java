package org.sluice.engine.resource;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What sets one run apart from the next. The runs behind one preview share it, and so agree. */
public final class Occasion implements Serializable {
  private static final int ENTROPY_BYTES = 32;

  private final Instant start = Instant.now();
  private final Kind kind;
  private byte @Nullable [] entropy;
  private @Nullable ZoneId zone;

  private enum Kind {
    RUN,
    GLANCE,
    PREVIEW,
    UNATTENDED_PREVIEW
  }

  private Occasion(Kind kind) {
    this.kind = kind;
  }

  public static Occasion ofRun() {
    return new Occasion(Kind.RUN);
  }

  public static Occasion ofGlance() {
    return new Occasion(Kind.GLANCE);
  }

  public static Occasion ofPreview(boolean unattended) {
    return new Occasion(unattended ? Kind.UNATTENDED_PREVIEW : Kind.PREVIEW);
  }

  /** A preview changes nothing, and should not take long. */
  public boolean isPreview() {
    return kind == Kind.PREVIEW || isUnattended();
  }

  /** A glance at the start of a source has to be quick, however large that is. */
  public boolean isGlance() {
    return kind == Kind.GLANCE;
  }

  /** Whether it started merely because a script is open, which could have come from anyone. */
  public boolean isUnattended() {
    return kind == Kind.UNATTENDED_PREVIEW;
  }

  public Instant start() {
    return start;
  }

  /**
   * On the clock of the machine that started it. The time zone takes a while to load, so ask only
   * if it is needed.
   */
  public synchronized LocalDateTime startTime() {
    if (zone == null) {
      zone = ZoneId.systemDefault();
    }
    return LocalDateTime.ofInstant(start, zone);
  }

  /** 32 bytes that nobody can predict, the same at each call. */
  public synchronized byte[] entropy() {
    if (entropy == null) {
      entropy = new byte[ENTROPY_BYTES];
      new SecureRandom().nextBytes(entropy);
    }
    return entropy.clone();
  }

  /** Settles what is left open, so that every machine of a run has the same. */
  private void writeObject(ObjectOutputStream out) throws IOException {
    startTime();
    entropy();
    out.defaultWriteObject();
  }
}
