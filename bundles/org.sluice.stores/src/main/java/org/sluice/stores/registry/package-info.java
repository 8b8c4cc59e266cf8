/** Changes the user's own connections, and keeps their passwords apart from them. */
package org.sluice.stores.registry;
