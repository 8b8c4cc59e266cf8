/**
 * Looks into databases and data files for an editor: their names, and their records by the page.
 */
package org.sluice.stores.browse;
