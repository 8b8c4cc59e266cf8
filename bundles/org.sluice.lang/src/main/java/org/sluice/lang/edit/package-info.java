/** Writes script text: any text spelt safely, and small edits that leave the rest as it is. */
package org.sluice.lang.edit;
