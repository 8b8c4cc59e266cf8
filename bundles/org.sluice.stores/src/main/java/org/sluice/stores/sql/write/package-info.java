/** Tables as targets: one transaction for each database, and only values that fit. */
package org.sluice.stores.sql.write;
