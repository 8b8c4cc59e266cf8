/** What the stores with typed values share: between those values and the text of fields. */
package org.sluice.stores.value;
