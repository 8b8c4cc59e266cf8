/** What the steps of a run get from outside the plan, and share. */
package org.sluice.engine.resource;
