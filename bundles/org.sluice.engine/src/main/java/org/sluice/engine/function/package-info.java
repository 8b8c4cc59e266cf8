/**
 * The catalog of functions. Each is declared once, with its parameters, help, examples and code;
 * checks, completion and the reference all come from that.
 */
package org.sluice.engine.function;
