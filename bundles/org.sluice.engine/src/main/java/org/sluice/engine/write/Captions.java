package org.sluice.engine.write;

import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Supplier;
import org.sluice.engine.plan.Caption;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DatePrinter;

/** Fills in headers and footers. */
public final class Captions {
  private Captions() {}

  public static String text(List<Caption> captions, Supplier<LocalDateTime> now) {
    var text = new StringBuilder();
    for (Caption caption : captions) {
      int done = 0;
      for (Caption.Argument argument : caption.arguments()) {
        int at = caption.text().indexOf("%s", done);
        if (at >= 0) {
          text.append(caption.text(), done, at).append(value(argument, now.get()));
          done = at + "%s".length();
        }
      }
      text.append(caption.text(), done, caption.text().length());
    }
    return text.toString();
  }

  private static String value(Caption.Argument argument, LocalDateTime now) {
    return argument == Caption.Argument.USER
        ? System.getProperty("user.name", "")
        : DatePrinter.text(ValueType.of(DataType.valueOf(argument.name())), now);
  }
}
