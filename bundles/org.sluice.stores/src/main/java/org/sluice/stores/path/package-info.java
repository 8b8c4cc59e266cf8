/** Paths such as {@code term.start} and {@code pets.0}, which JSON and MongoDB share. */
package org.sluice.stores.path;
