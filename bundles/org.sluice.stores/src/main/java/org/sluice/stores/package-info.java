/** Databases, MongoDB, JSON, XML and spreadsheets, as sources and targets of the engine. */
package org.sluice.stores;
