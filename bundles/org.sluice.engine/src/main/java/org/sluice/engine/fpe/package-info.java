/**
 * Format-preserving encryption. A format finds the places of a value that may change; these are
 * ranked as one number, which FF1 permutes. docs/constructions.md specifies the results, which are
 * stored data. One thread uses an instance of any class here.
 */
package org.sluice.engine.fpe;
