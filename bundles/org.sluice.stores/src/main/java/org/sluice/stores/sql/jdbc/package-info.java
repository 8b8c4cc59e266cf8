/** The plumbing of JDBC, and what a server's catalog holds. */
package org.sluice.stores.sql.jdbc;
