package org.sluice.design.protect;

/**
 * The plan's entry for a column.
 *
 * @param expression in which {@code value} stands for the column; empty for other treatments
 * @param dataClass the name of the class that was found; empty for none
 */
public record Decision(Treatment treatment, String expression, String dataClass) {
  Decision with(Treatment other) {
    return new Decision(other, "", dataClass);
  }

  /** The expression, or else the treatment's word. */
  public String rule() {
    return treatment == Treatment.EXPRESSION ? expression : treatment.word();
  }
}
