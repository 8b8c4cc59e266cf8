/** SQL databases as sources and targets, over JDBC. */
package org.sluice.stores.sql;
