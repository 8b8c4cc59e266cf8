/**
 * What the engine asks of a store: anything that keeps records other than as lines of text.
 *
 * <p>Values cross this border as UTF-8 text. A store reports trouble with {@link
 * org.sluice.engine.failure.JobFailure}, in one line that starts with the address and holds no
 * secret.
 */
package org.sluice.engine.store;
