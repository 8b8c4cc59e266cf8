/** Open connections: their lives, their failures, and finding tables through them. */
package org.sluice.stores.sql.session;
