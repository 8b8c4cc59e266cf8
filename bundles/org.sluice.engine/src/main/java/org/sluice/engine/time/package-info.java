/** Reading, shifting and spelling dates and times. */
package org.sluice.engine.time;
