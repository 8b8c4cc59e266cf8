/** Turns what a user does to a mapping diagram into edits of its script. */
package org.sluice.design.mapping;
