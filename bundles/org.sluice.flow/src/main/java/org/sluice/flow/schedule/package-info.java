/** Running flows at set times, through the system's own scheduler. */
package org.sluice.flow.schedule;
