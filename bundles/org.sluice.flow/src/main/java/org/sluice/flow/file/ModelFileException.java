package org.sluice.flow.file;

/** Why a model's file cannot be read or written, in a message that starts with its name. */
public final class ModelFileException extends Exception {
  private static final long serialVersionUID = 1;

  ModelFileException(String message) {
    super(message);
  }
}
