/** What the wizards do, without widgets. */
package org.sluice.design;
