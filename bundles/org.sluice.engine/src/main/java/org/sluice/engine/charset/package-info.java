/**
 * Text in other charsets than UTF-8, which is what the engine works in. A byte that cannot be
 * decoded travels as a {@linkplain org.sluice.engine.charset.RawBytes stand-in}, so that a job that
 * only copies it loses nothing.
 */
package org.sluice.engine.charset;
