/** Named connections: where they are kept, how a script finds one, and what a database holds. */
package org.sluice.stores.connection;
