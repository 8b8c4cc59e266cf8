package org.sluice.engine.function;

import java.util.List;

/** The functions that make values up. */
final class GenerationFunctions {
  static final List<FunctionSpec> ALL = List.of();

  private GenerationFunctions() {}
}
