/** What runs before what: by a flow's arrows, and by the data that jobs read and write. */
package org.sluice.flow.order;
