package org.sluice.flow.order;

import org.sluice.flow.model.flow.Block;

/**
 * Why a flow cannot run, at the block to mark.
 *
 * @param message a clause that names its steps
 */
public record StepProblem(Block block, String message) {}
