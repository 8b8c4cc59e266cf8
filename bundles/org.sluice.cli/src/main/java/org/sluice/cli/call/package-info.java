/**
 * What all commands share: their streams and exit statuses, common options, and words for failures.
 */
package org.sluice.cli.call;
