/** Reads the binary books of Excel 97 to 2003. */
package org.sluice.stores.sheet.xls;
