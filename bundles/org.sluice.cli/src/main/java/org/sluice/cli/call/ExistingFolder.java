package org.sluice.cli.call;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Refuses a mistyped folder before the job starts, not when it first needs it. */
public final class ExistingFolder implements ITypeConverter<Path> {
  @Override
  public Path convert(String text) {
    Path folder = Path.of(text);
    if (!Files.isDirectory(folder)) {
      throw new TypeConversionException("there is no folder " + text);
    }
    return folder;
  }
}
