package org.sluice.lang.edit;

/** Text or a change that a script cannot take. The message is a sentence for the user. */
public final class UnwritableException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public UnwritableException(String sentence) {
    super(sentence);
  }

  UnwritableException(String name, String reason) {
    super("A script cannot name " + Quoting.string(name) + ", as " + reason + ".");
  }
}
