/** Field rules: what they do, the library that keeps them, and applying them to scripts. */
@NullMarked
package org.sluice.design.rule;

import org.jspecify.annotations.NullMarked;
