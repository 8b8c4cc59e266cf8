/** SQL as text: its tokens, and the statements of a file. */
package org.sluice.stores.sql.text;
