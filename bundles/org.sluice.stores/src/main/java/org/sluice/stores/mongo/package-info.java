/**
 * MongoDB collections. What a run writes goes to a scratch collection first, and only the commit
 * touches the target.
 */
package org.sluice.stores.mongo;
