package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.Limits;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** A {@code /FIELD} with the defaults of the {@code /FIELD_PREDICATE} before it. */
final class FieldSpec {
  private static final int MOST_DECIMALS = 1000;

  private final Context context;
  private final Statement statement;
  private final int number;
  private final Map<AttributeKind, Attribute> attributes = new EnumMap<>(AttributeKind.class);
  private final boolean firstAfterPredicate;
  private final List<Arguments.SetPart> setParts;

  private FieldSpec(
      Context context,
      Statement statement,
      int number,
      @Nullable Statement predicate,
      boolean firstAfterPredicate) {
    this.context = context;
    this.statement = statement;
    this.number = number;
    this.firstAfterPredicate = firstAfterPredicate;
    if (predicate != null) {
      defaults(context, predicate, statement).forEach(this::put);
    }
    Statement withSet =
        predicate == null || statement.attribute(AttributeKind.SET) != null ? statement : predicate;
    this.setParts = withSet.arguments().set();
    statement.attributes().forEach(this::put);
  }

  /** The fields of a section, in script order. */
  static List<FieldSpec> of(Context context, Section section) {
    var specs = new ArrayList<FieldSpec>();
    Statement predicate = null;
    boolean fresh = false;
    for (Statement statement : section.statements()) {
      if (statement.is(StatementKind.FIELD_PREDICATE)) {
        predicate = statement;
        fresh = true;
      } else if (statement.is(StatementKind.FIELD)) {

        var spec = new FieldSpec(context, statement, specs.size() + 1, predicate, fresh);
        specs.add(spec);
        // A computed field of an input is not in the file, so it uses up no position.
        fresh &= section.part() == Part.INPUT && !spec.isPlainName();
      }
    }
    return specs;
  }

  private static List<Attribute> defaults(Context context, Statement predicate, Statement field) {
    if (context.repetitions().allow(predicate, field.at())) {
      return predicate.attributes();
    }
    context.diagnostics().mute(field.phrase().span());
    return List.of();
  }

  private void put(Attribute attribute) {
    if (attribute.kind() == AttributeKind.LEFT_ALIGN) {
      attributes.remove(AttributeKind.RIGHT_ALIGN);
    }
    attributes.put(attribute.kind(), attribute);
  }

  Statement statement() {
    return statement;
  }

  /** The name as written; null for a bare expression. */
  @Nullable Token nameToken() {
    Arguments.Item first = statement.firstItem();
    return first.name() != null || first.value() instanceof Term.Name ? first.head() : null;
  }

  /** The name as written, or else one made from the field's number in its section. */
  String name() {
    Token name = nameToken();
    return name != null ? name.text() : "FIELD_" + number;
  }

  Span at() {
    return statement.firstItem().head().span();
  }

  /** The expression in the first item; null if that is only a name. */
  @Nullable Term expression() {
    Arguments.Item first = statement.firstItem();
    return first.name() == null && first.value() instanceof Term.Name ? null : first.value();
  }

  /** The attributes that give the field a value of their own. */
  List<Attribute> valueAttributes() {
    var found = new ArrayList<Attribute>();
    for (AttributeKind kind :
        List.of(AttributeKind.IF, AttributeKind.ROWID, AttributeKind.SET, AttributeKind.RANDOM)) {
      if (has(kind)) {
        found.add(attributes.get(kind));
      }
    }
    return found;
  }

  /** Whether the name is all there is: in an input a stored field, elsewhere a copy. */
  boolean isPlainName() {
    return expression() == null && valueAttributes().isEmpty();
  }

  /** The parts of its SET. */
  List<Arguments.SetPart> setParts() {
    return setParts;
  }

  boolean has(AttributeKind kind) {
    return attributes.containsKey(kind);
  }

  /** The place of an attribute, or else of the field. */
  Span at(AttributeKind kind) {
    Attribute attribute = attributes.get(kind);
    return attribute == null ? at() : attribute.word().span();
  }

  @Nullable String text(AttributeKind kind) {
    Attribute attribute = attributes.get(kind);
    return attribute == null ? null : context.values().text(attribute.value());
  }

  @Nullable DataType declaredType() {
    Attribute type = attributes.get(AttributeKind.TYPE);
    TypeName name = type == null ? null : TypeName.ALL.guess(type.value().head().text());
    return name == null ? null : name.type();
  }

  /** Whether the position is a predicate's that an earlier field has taken, so this is the next. */
  boolean takesNextPosition() {
    return has(AttributeKind.POSITION)
        && !firstAfterPredicate
        && statement.attribute(AttributeKind.POSITION) == null;
  }

  /** Null if the field just follows the one before it. */
  @Nullable Integer position() {
    Attribute position = attributes.get(AttributeKind.POSITION);
    return position == null || takesNextPosition()
        ? null
        : context.values().small(position.value(), "POSITION", 1, Limits.RECORD_SIZE);
  }

  @Nullable Integer size() {
    String size = sizeText();
    return size == null ? null : sizePart(size.split("\\.", 2)[0], "SIZE", 1, Limits.RECORD_SIZE);
  }

  /** MIN_SIZE or MAX_SIZE. */
  @Nullable Integer length(AttributeKind kind) {
    Attribute length = attributes.get(kind);
    return length == null
        ? null
        : context
            .values()
            .small(
                length.value(),
                kind.name(),
                kind == AttributeKind.MIN_SIZE ? 0 : 1,
                Limits.RECORD_SIZE);
  }

  /** From PRECISION, or else from {@code SIZE=w.d}. */
  @Nullable Integer precision() {
    Attribute precision = attributes.get(AttributeKind.PRECISION);
    if (precision != null) {
      return context.values().small(precision.value(), "PRECISION", 0, MOST_DECIMALS);
    }
    String size = sizeText();
    int point = size == null ? -1 : size.indexOf('.');
    return size == null || point < 0
        ? null
        : sizePart(size.substring(point + 1), "the decimals of SIZE", 0, MOST_DECIMALS);
  }

  private @Nullable String sizeText() {
    Attribute size = attributes.get(AttributeKind.SIZE);
    return size == null ? null : context.values().digits(size.value());
  }

  private @Nullable Integer sizePart(String digits, String what, int least, int most) {
    Long value = context.values().whole(digits, at(AttributeKind.SIZE), what, least, most);
    return value == null ? null : value.intValue();
  }

  /** Whether an attribute asks for a number. */
  boolean looksNumeric() {
    return precision() != null || has(AttributeKind.MILL);
  }

  /** Empty if none is stated. */
  String separator() {
    return requireNonNullElse(text(AttributeKind.SEPARATOR), "");
  }

  /** Null if none is stated. */
  @Nullable String frame() {
    String frame = text(AttributeKind.FRAME);
    if (frame != null && !frame.isEmpty() && (frame.length() > 1 || frame.charAt(0) > 127)) {
      context.error(at(AttributeKind.FRAME), "FRAME is one ASCII character, or \"\" for none");
      return null;
    }
    return frame;
  }

  /** How the field is written, at a position and with a separator that its section has settled. */
  Placement placement(@Nullable Integer position, String separator) {
    return new Placement(position, separator, frame(), size(), fill(), alignment());
  }

  private String fill() {
    String fill = requireNonNullElse(text(AttributeKind.FILL), " ");
    if (fill.codePointCount(0, fill.length()) != 1) {
      context.error(at(AttributeKind.FILL), "FILL is one character");
    }
    return fill;
  }

  private Placement.@Nullable Alignment alignment() {
    if (has(AttributeKind.RIGHT_ALIGN)) {
      return Placement.Alignment.RIGHT;
    }
    // A text field stays on the left when PRECISION makes the plan treat it as a number.
    DataType declared = declaredType();
    boolean text = declared != null && declared.kind() == Kind.TEXT && looksNumeric();
    return text || has(AttributeKind.LEFT_ALIGN) ? Placement.Alignment.LEFT : null;
  }
}
