/** Makes sets from the columns of a source. */
package org.sluice.design.set;
