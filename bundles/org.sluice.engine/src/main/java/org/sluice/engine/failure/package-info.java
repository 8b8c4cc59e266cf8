/** Why a run fails, in words for its user. */
package org.sluice.engine.failure;
