/** Models in files: versioned, stable under diffs, and safe to open whoever wrote them. */
package org.sluice.flow.file;
