package org.sluice.engine.failure;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Why a run failed, in a message for the user that starts with its place where it has one. */
public final class JobFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Reason reason;

  /** What a caller may want to tell apart. */
  public enum Reason {
    FAILED,
    CANCELLED,
    /** Whoever read the standard output has gone. */
    CLOSED_PIPE
  }

  public JobFailure(String message) {
    this(Reason.FAILED, message, null);
  }

  private JobFailure(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  public static JobFailure cancelled() {
    return new JobFailure(Reason.CANCELLED, "cancelled; no target was changed", null);
  }

  public static JobFailure closedPipe(String name, IOException cause) {
    return new JobFailure(Reason.CLOSED_PIPE, name + ": the pipe was closed", cause);
  }

  /** For example {@code in.csv: cannot read: no such file or folder}. */
  public static JobFailure of(String place, String action, IOException cause) {
    return new JobFailure(
        Reason.FAILED, place + ": cannot " + action + ": " + describe(cause), cause);
  }

  /** This failure, after the place in a script that led to it. */
  public JobFailure at(String place) {
    return new JobFailure(reason, place + ": " + getMessage(), getCause());
  }

  /**
   * Whether the same work may succeed another time, as neither the data nor the script is to blame.
   */
  public boolean mayPass() {
    Throwable cause = getCause();
    return reason != Reason.FAILED
        || (cause instanceof IOException
            && !(cause instanceof ZipException || cause instanceof EOFException));
  }

  public Reason reason() {
    return reason;
  }

  private static String describe(IOException cause) {
    return switch (cause) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case ZipException _ -> "its name ends in .gz, but it is not gzip data, or is damaged";
      case EOFException _ -> "the file has been cut short";
      case NotDirectoryException _ -> "not a folder";
      case FileSystemException system when system.getReason() != null -> system.getReason();
      default -> requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    };
  }
}
