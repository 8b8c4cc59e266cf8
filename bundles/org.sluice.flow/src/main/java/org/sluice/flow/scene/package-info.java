/** A picture as plain data, which any painter can paint, and its painter for SVG. */
package org.sluice.flow.scene;
