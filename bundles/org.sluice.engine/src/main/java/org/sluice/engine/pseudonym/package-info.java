/** Realistic stand-ins, chosen by a keyed hash. docs/constructions.md specifies the choice. */
package org.sluice.engine.pseudonym;
