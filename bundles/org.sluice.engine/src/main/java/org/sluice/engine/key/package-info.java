/** Encodes keys so that their bytes compare as their values do. */
package org.sluice.engine.key;
