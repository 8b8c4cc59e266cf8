/**
 * A compiled job: a tree of immutable, serialisable records in which every name is resolved, every
 * variable expanded and every default filled in. Building a plan opens no data.
 */
package org.sluice.engine.plan;
