package org.sluice.flow.file;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.FlowPackage;
import org.sluice.flow.model.flow.Placed;

/** The {@code .flow} file. */
public final class FlowFile {
  public static final String EXTENSION = "flow";

  /**
   * Raise the version with any addition to flow.ecore, and keep a sample of each in tests/stored.
   */
  public static final ModelFile<Batch> FORMAT =
      new ModelFile<>(FlowPackage.Literals.BATCH, Batch.class, "flow", 1, FlowFile::damage);

  /** Ids are written on command lines and in lists of references. */
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9_][\\w.-]*");

  private FlowFile() {}

  public static Batch read(Path file) throws ModelFileException {
    return FORMAT.read(file);
  }

  public static void write(Batch batch, Path file) throws ModelFileException {
    FORMAT.write(batch, file);
  }

  private static Optional<String> damage(Batch batch) {
    for (Placed placed : Flows.all(batch, Placed.class)) {
      if (!ID.matcher(placed.getId()).matches()) {
        return Optional.of("an id has only letters, digits, _, - and ., unlike " + placed.getId());
      }
    }
    for (Arrow arrow : Flows.all(batch, Arrow.class)) {
      if (!arrow.eContainer().equals(arrow.getFrom().eContainer())
          || !arrow.eContainer().equals(arrow.getTo().eContainer())) {
        return Optional.of("the arrow to " + arrow.getTo().getId() + " leaves its flowlet");
      }
    }
    return Optional.empty();
  }
}
