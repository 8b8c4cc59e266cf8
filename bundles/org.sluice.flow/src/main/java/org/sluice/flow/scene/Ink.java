package org.sluice.flow.scene;

/** The colours, named for what they mean. Text keeps a contrast of 4.5 to 1 on its ground. */
public enum Ink {
  PAPER(0xffffff, 0x1e2126),
  CARD(0xffffff, 0x292d34),
  BORDER(0xb9c2cc, 0x566070),
  RULE(0xe9edf1, 0x363c45),
  TEXT(0x1b242e, 0xe6eaef),
  MUTED(0x5a6673, 0xa5afbb),
  SELECTION(0x0b57d0, 0x8ab8ff),
  INPUT(0x0b6675, 0x7fd6e4),
  INPUT_GROUND(0xdff0f3, 0x1d3c43),
  ACTION(0x563ba3, 0xc5b3f7),
  ACTION_GROUND(0xebe6f8, 0x372f52),
  SET(0x705400, 0xe8cd78),
  SET_GROUND(0xf8efd2, 0x433b1f),
  OUTPUT(0x22672f, 0x94daa1),
  OUTPUT_GROUND(0xe1f1e3, 0x233f2b),
  COPY(0x2468c8, 0x6ea8f7),
  DERIVE(0xe2780c, 0xf7a443),
  DERIVE_TEXT(0x934700, 0xffc783),
  DERIVE_GROUND(0xfff3e3, 0x44321b),
  ALERT(0xc01f2b, 0xff8f8f),
  ALERT_GROUND(0xfdebec, 0x4b2528),
  FLOWLET(0xeceef1, 0x30343b),
  START(0x27803c, 0x2b7d3f),
  STEP(0x875630, 0x825633),
  STEP_GROUND(0xfcf7f1, 0x2b2520),
  TOOL(0x505f70, 0x505f70),
  /** Text on {@link #START}, {@link #STEP} or {@link #TOOL}. */
  REVERSED(0xffffff, 0xffffff);

  private final int light;
  private final int dark;

  Ink(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  /** Red, green and blue, a byte each. */
  public int rgb(Theme theme) {
    return theme == Theme.LIGHT ? light : dark;
  }
}
