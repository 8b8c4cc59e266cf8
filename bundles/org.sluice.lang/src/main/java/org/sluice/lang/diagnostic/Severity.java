package org.sluice.lang.diagnostic;

/** Whether a diagnostic stops the job. */
public enum Severity {
  ERROR,
  WARNING
}
