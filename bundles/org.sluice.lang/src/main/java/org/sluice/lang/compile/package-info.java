/**
 * Turns the sections of a job into a plan: resolves names, fills in defaults and checks for leaks.
 * It goes on after an error, to find them all. A null result means that an error has been reported,
 * so whatever depends on it says nothing more.
 */
package org.sluice.lang.compile;
