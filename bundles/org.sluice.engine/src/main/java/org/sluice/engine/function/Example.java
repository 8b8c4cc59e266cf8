package org.sluice.engine.function;

/** A call on literals, and what it gives. The tests run every one. */
public record Example(String call, String result) {}
