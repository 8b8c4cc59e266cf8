/** XML documents as sources and targets. */
package org.sluice.stores.xml;
