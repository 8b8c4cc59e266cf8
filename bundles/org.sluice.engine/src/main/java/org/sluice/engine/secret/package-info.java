/** Keys and seeds: where a run finds them, and what it derives from them. */
package org.sluice.engine.secret;
