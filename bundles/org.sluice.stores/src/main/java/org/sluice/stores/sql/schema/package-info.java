/** What a schema holds: its tables, their keys, and the statements that would make it again. */
package org.sluice.stores.sql.schema;
