/** A job while it is designed: its script, views of that, and operations that edit it. */
package org.sluice.design.job;
