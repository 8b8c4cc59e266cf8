/** All that differs from one SQL server to the next. */
package org.sluice.stores.sql.dialect;
