/** The SQL that copies a schema: the queries of a subset, and loading beside a copy to swap it. */
package org.sluice.stores.sql.copy;
