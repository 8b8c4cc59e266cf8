/** The text of scripts: where it comes from, how large it may be, and places in it. */
package org.sluice.lang.source;
