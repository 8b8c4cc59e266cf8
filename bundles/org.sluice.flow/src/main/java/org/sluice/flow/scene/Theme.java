package org.sluice.flow.scene;

/** The two sets of colours. */
public enum Theme {
  LIGHT,
  DARK
}
