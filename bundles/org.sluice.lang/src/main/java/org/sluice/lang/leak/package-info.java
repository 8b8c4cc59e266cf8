/** Follows personal values through a plan, to find those that would reach a target unprotected. */
package org.sluice.lang.leak;
