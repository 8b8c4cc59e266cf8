package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.choice;
import static org.sluice.engine.function.Parameter.moment;
import static org.sluice.engine.function.Parameter.number;
import static org.sluice.engine.function.Parameter.text;

import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateFormat;
import org.sluice.engine.time.DatePrinter;
import org.sluice.engine.time.Dates;

/** Functions on dates and times. */
final class DateFunctions {
  private static final ValueType TIMESTAMP = ValueType.of(DataType.ISO_TIMESTAMP);
  private static final List<String> UNITS =
      List.of(
          "SECOND", "SECONDS", "MINUTE", "MINUTES", "HOUR", "HOURS", "DAY", "DAYS", "WEEK", "WEEKS",
          "MONTH", "MONTHS", "YEAR", "YEARS");

  static final List<FunctionSpec> ALL =
      List.of(
          FunctionSpec.named(
                  "change_dt", "The date in another spelling: a format or a type's name.")
              .takes(moment("date"), text("format").asLiteral())
              .example("\"2024-03-09\", \"%d %B %Y\"", "09 March 2024")
              .gives(arguments -> spelling(arguments.getLast()), DateFunctions::respell),
          FunctionSpec.named(
                  "change_dt",
                  "The date moved by seconds, minutes, hours, days, weeks, months or years. A day past the month's end becomes its last.")
              .takes(moment("date"), number("amount"), choice("unit", UNITS))
              .example("\"2024-01-31\", 1, \"month\"", "2024-02-29")
              .example("\"2024-01-31\", -90, \"minutes\"", "2024-01-30 22:30:00")
              .gives(DateFunctions::shiftedType, DateFunctions::shift),
          FunctionSpec.named("change_dt", "Text in one spelling of a date, in another.")
              .takes(text("text"), text("from").asLiteral(), text("to").asLiteral())
              .example("\"9.3.24\", \"%d.%m.%y\", \"ISO_DATE\"", "2024-03-09")
              .gives(arguments -> spelling(arguments.getLast()), DateFunctions::respell),
          FunctionSpec.named(
                  "current_iso_timestamp", "When the run started, on this machine's clock.")
              .takes(text("format").asLiteral().asOptional())
              .gives(
                  arguments -> arguments.isEmpty() ? TIMESTAMP : spelling(arguments.getFirst()),
                  DateFunctions::now));

  private DateFunctions() {}

  /** The type that a format, or a type's name, stands for. */
  private static ValueType spelling(Expr argument) {
    String format = ((Expr.Literal) argument).text();
    for (DataType type : DataType.values()) {
      if (type.kind().isTemporal() && type.name().equalsIgnoreCase(format)) {
        return ValueType.of(type);
      }
    }
    return DateFormat.typeOf(format, argument.at());
  }

  private static Node<?> respell(Arguments call) {
    Expr value = call.get(0);
    ValueType from = call.count() == 3 ? spelling(call.get(1)) : TIMESTAMP;
    Expr date = call.count() == 3 ? new Expr.Conversion(value, from, value.at()) : value;
    Moments moments = call.use(call.binder().moment(date, from));
    var printer = new DatePrinter(call.resultType());
    return call.map(new Texts(), (row, out) -> printer.print(moments, row, out));
  }

  /** A date gains a time when it moves by less than days. */
  private static ValueType shiftedType(List<Expr> arguments) {
    ValueType type = arguments.getFirst().type();
    boolean byTime = unit(arguments.getLast()).isTimeBased();
    if (!type.kind().isTemporal()) {
      return byTime ? TIMESTAMP : ValueType.of(DataType.ISO_DATE);
    }
    if (type.kind() != Kind.DATE || !byTime) {
      return type;
    }
    return ValueType.of(DataType.valueOf(type.dataType().name().replace("DATE", "TIMESTAMP")));
  }

  private static Node<?> shift(Arguments call) {
    Moments moments = call.use(call.binder().moment(call.get(0), call.resultType()));
    Numbers amounts = call.number(1);
    ChronoUnit unit = unit(call.get(2));
    return call.map(
        new Moments(),
        (row, out) ->
            Dates.shift(moments, row, Decimals.whole(amounts, row, "the amount"), unit, out));
  }

  private static ChronoUnit unit(Expr argument) {
    String name = ((Expr.Literal) argument).text().toUpperCase(Locale.ROOT);
    return ChronoUnit.valueOf(name.endsWith("S") ? name : name + "S");
  }

  private static Node<?> now(Arguments call) {
    Binder binder = call.binder();
    return binder.frame().constant(DatePrinter.text(call.resultType(), binder.scope().startTime()));
  }
}
