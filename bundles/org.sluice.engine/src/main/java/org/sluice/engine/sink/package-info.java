/**
 * Where a run's bytes go. A file is written beside its place and changes only at the commit, so a
 * failure, a cancel or a kill leaves it as it was.
 */
package org.sluice.engine.sink;
