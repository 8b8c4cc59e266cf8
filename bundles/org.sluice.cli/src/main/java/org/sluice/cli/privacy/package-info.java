/** The commands for personal data: profile, risk, protect and key. */
package org.sluice.cli.privacy;
