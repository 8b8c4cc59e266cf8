package org.sluice.engine.resource;

import java.io.Serializable;

/**
 * Something that a run {@linkplain Resources#shared shares}, and that only the machine on which it
 * was started can find out, such as a key. Its key must be serialisable too. It may be secret.
 */
public interface Portable extends Serializable {}
