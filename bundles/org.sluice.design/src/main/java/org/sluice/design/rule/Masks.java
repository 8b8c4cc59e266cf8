package org.sluice.design.rule;

import java.util.List;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** The recipes of masking rules. */
public final class Masks {
  private static final String OVERWRITE = "replace_chars";
  private static final String KEEP = "mask";
  private static final String FORMAT = "KEEP_FORMAT";

  private Masks() {}

  /** One way to say what a mask covers. */
  public sealed interface Mask {
    FunctionCall call();
  }

  /** Every character. */
  public record Whole(String character) implements Mask {
    @Override
    public FunctionCall call() {
      return FunctionCall.of(OVERWRITE, character);
    }
  }

  /** All but so many characters at one end, and perhaps the punctuation. */
  public record AllBut(String character, boolean last, String count, boolean punctuation)
      implements Mask {
    @Override
    public FunctionCall call() {
      String mode = last ? "KEEP_LAST" : "KEEP_FIRST";
      return punctuation
          ? FunctionCall.of(KEEP, character, mode, count, FORMAT)
          : FunctionCall.of(KEEP, character, mode, count);
    }
  }

  /** A table of spans, which has at least one. */
  public record Spans(List<Span> spans) implements Mask {
    public Spans {
      spans = List.copyOf(spans);
    }

    @Override
    public FunctionCall call() {
      return new FunctionCall(
          OVERWRITE,
          spans.stream()
              .flatMap(span -> Stream.of(span.character(), span.start(), span.length()))
              .toList(),
          "");
    }
  }

  /** Some places, as a user types them. A negative start counts from the end. */
  public record Span(String character, String start, String length) {}

  /** Masks for common data. Each counts only letters and digits, so any punctuation will do. */
  public enum Predefined {
    CARD("The last 4 of a card or Social Security number", true, 4),
    PHONE("The last 2 of a telephone number", true, 2),
    AREA("The first 3 of a postal code", false, 3),
    INITIAL("The initial of a name", false, 1),
    SHAPE("Only the punctuation", true, 0);

    private final String label;
    private final boolean last;
    private final int count;

    Predefined(String label, boolean last, int count) {
      this.label = label;
      this.last = last;
      this.count = count;
    }

    public static Optional<Predefined> of(AllBut mask) {
      return Stream.of(values())
          .filter(each -> each.with(mask.character()).equals(mask))
          .findFirst();
    }

    public String label() {
      return label;
    }

    public AllBut with(String character) {
      return new AllBut(character, last, Integer.toString(count), true);
    }
  }

  /** Reads the call of a masking rule. */
  public static Mask of(FunctionCall call) {
    List<String> arguments = call.arguments();
    String character = arguments.isEmpty() ? "*" : arguments.getFirst();
    if (call.function().equals(KEEP)) {
      String mode = arguments.get(1);
      boolean keeps = arguments.size() > 2 && !mode.equalsIgnoreCase("ALL");
      return new AllBut(
          character,
          !mode.equalsIgnoreCase("KEEP_FIRST"),
          keeps ? arguments.get(2) : "0",
          arguments.size() > 3);
    }
    if (arguments.size() < 3) {
      return new Whole(character);
    }
    return new Spans(
        arguments.stream()
            .gather(Gatherers.windowFixed(3))
            .map(span -> new Span(span.get(0), span.get(1), span.get(2)))
            .toList());
  }
}
