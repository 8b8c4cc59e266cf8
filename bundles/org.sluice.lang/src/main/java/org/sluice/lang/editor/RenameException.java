package org.sluice.lang.editor;

/** Refuses a rename, with a sentence for the user. */
public final class RenameException extends Exception {
  private static final long serialVersionUID = 1;

  RenameException(String message) {
    super(message);
  }
}
