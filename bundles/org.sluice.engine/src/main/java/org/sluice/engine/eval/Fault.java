package org.sluice.engine.eval;

/**
 * Why a record is bad.
 *
 * @param ofInput whether the input is to blame, whichever section noticed
 */
public record Fault(String message, boolean ofInput) {}
