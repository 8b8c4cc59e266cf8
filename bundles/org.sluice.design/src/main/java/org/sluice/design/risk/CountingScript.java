package org.sluice.design.risk;

import java.util.ArrayList;
import java.util.List;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.lang.edit.FieldNames;

/** Writes the part of a job that makes the lines which {@link ClassCounter} reads. */
final class CountingScript {
  private final FieldNames names = new FieldNames();
  private final List<String> fields = new ArrayList<>();

  CountingScript(SourceLayout layout) {
    layout.fields().forEach(field -> names.next(field.name()));
  }

  String of(Question question) {
    var keys = new ArrayList<String>();
    question.quasi().forEach((field, how) -> keys.add(derive(generalised(field.name(), how))));
    String newClass = String.join(" OR ", keys);
    SourceField sensitive = question.sensitive();
    String secret = derive(sensitive == null ? "\"\"" : sensitive.name());
    keys.add(secret);
    return """
        /INREC %s
        /SORT /KEY=%s
        /OUTFILE=stdout
            /COUNT %s BREAK %s
            /COUNT %s BREAK %s
            /COUNT %s WHERE NOT isnull(%s) BREAK %6$s
            /FIELD=(%3$s, SEPARATOR=" ") /FIELD=(%5$s, SEPARATOR=" ") /FIELD=(%7$s, SEPARATOR=" ")
        """
        .formatted(
            String.join("\n", fields),
            String.join(" /KEY=", keys),
            names.next("in_class"),
            newClass,
            names.next("alike"),
            String.join(" OR ", keys),
            names.next("not_null"),
            secret);
  }

  private String generalised(String field, Generalisation how) {
    return switch (how) {
      case Generalisation.None _ -> field;
      case Generalisation.Bands bands -> "floor(" + field + " / " + bands.width() + ")";
      case Generalisation.Prefix prefix -> start(field, prefix.characters());
      case Generalisation.Period period ->
          start(derive(field + ", TYPE=ISO_TIMESTAMP"), period.characters());
      case Generalisation.Removed _ -> "\"\"";
    };
  }

  private static String start(String field, int characters) {
    return "sub_string(" + field + ", 1, " + characters + ")";
  }

  private String derive(String value) {
    String name = names.next("key");
    fields.add("/FIELD=(" + name + "=" + value + ")");
    return name;
  }
}
