/** Tables and queries as sources. */
package org.sluice.stores.sql.read;
