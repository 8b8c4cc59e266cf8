package org.sluice.lang.edit;

/** A name that no script can hold. The message is a sentence for the user. */
public final class UnwritableException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  UnwritableException(String name, String reason) {
    super("A script cannot name " + Quoting.string(name) + ", as " + reason + ".");
  }
}
