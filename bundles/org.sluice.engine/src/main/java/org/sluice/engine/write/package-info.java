/** Lays records out as text. A layout is bound like an expression, whose value is the line. */
package org.sluice.engine.write;
