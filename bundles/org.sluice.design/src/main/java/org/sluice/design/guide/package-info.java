/** What the job wizards ask for, propose and insist on, apart from their widgets. */
package org.sluice.design.guide;
