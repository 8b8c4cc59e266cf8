/** Books, rows and cells, whatever the format of their file. */
package org.sluice.stores.sheet.grid;
