/**
 * Invented names, addresses and the like. Pseudonyms are made of these and are stored data, so the
 * word lists, their order, the compositions and the way in which numbers pick are all frozen.
 */
package org.sluice.engine.fake;
