/** Finds an input's files, and opens them as streams of UTF-8. */
package org.sluice.engine.source;
