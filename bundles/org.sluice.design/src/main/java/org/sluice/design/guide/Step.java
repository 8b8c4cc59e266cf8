package org.sluice.design.guide;

/** A page of the job wizards. */
public enum Step {
  SOURCES("Data Sources", "Add the files, tables or collections that the job reads."),
  GENERATED("Generated Fields", "Choose the fields of the invented rows."),
  SORT("Sort", "Choose the fields by which the rows are ordered."),
  JOIN("Join", "Choose the fields on which the rows of the two sources are paired."),
  TARGETS(
      "Data Targets", "Add what the job writes. Each target starts with a copy of every field."),
  PERSONAL("Personal Fields", "Mask or remove each personal field, or tick Keep clear."),
  SCRIPT(
      "Script",
      "This is the job. After Finish, Run > Run runs it, and Edit Job brings these pages back.");

  private final String title;
  private final String description;

  Step(String title, String description) {
    this.title = title;
    this.description = description;
  }

  public String title() {
    return title;
  }

  public String description() {
    return description;
  }

  /** Whether an error stops the user here. Earlier, its cure may lie on a later page. */
  public boolean needsSoundScript() {
    return compareTo(TARGETS) >= 0;
  }
}
