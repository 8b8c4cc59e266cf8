/** Builds a plan's expressions, and refuses those whose types or literals are wrong. */
package org.sluice.engine.typing;
