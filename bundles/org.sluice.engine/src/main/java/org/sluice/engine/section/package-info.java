/**
 * A script's sections at work: their filters, numbering, limits and derived fields, and what
 * becomes of their bad records. Each thread has a {@link org.sluice.engine.section.Section} of its
 * own for each; they share a {@link org.sluice.engine.section.SectionState}.
 */
package org.sluice.engine.section;
