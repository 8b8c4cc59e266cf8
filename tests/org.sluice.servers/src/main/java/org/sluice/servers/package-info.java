/** Real database servers for tests and benchmarks. */
package org.sluice.servers;
