/**
 * Protected copies of whole schemas: the plan, and the jobs, SQL steps and flow that carry it out.
 */
package org.sluice.design.protect;
