/** Files that are documents: their text, rewriting one in order to add to it, and scratch space. */
package org.sluice.stores.file;
