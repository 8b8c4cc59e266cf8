/** Describes a source: the types, counts, ranges, patterns and classes of its columns. */
package org.sluice.design.profile;
