package org.sluice.flow.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InkTest {
  @ParameterizedTest
  @CsvSource({
    "TEXT, FLOWLET",
    "MUTED, CARD",
    "MUTED, STEP_GROUND",
    "INPUT, INPUT_GROUND",
    "ACTION, ACTION_GROUND",
    "SET, SET_GROUND",
    "OUTPUT, OUTPUT_GROUND",
    "DERIVE_TEXT, DERIVE_GROUND",
    "ALERT, ALERT_GROUND",
    "SELECTION, STEP_GROUND",
    "REVERSED, START",
    "REVERSED, STEP",
    "REVERSED, TOOL"
  })
  void textStandsOutFromItsGround(Ink text, Ink ground) {
    for (Theme theme : Theme.values()) {
      double ratio = (luminance(text.rgb(theme)) + 0.05) / (luminance(ground.rgb(theme)) + 0.05);
      assertThat(Math.max(ratio, 1 / ratio)).as("%s", theme).isGreaterThan(4.5);
    }
  }

  /** As the Web Content Accessibility Guidelines define it. */
  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double share = (channel & 0xff) / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
