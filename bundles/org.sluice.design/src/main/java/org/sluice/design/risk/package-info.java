/** Scores how easily the records of a source can be traced to people. */
package org.sluice.design.risk;
