package org.sluice.engine.read;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.delimited.CsvShape;
import org.sluice.engine.delimited.Dialect;

/**
 * A file that is being read, and what its first lines told.
 *
 * @param index among the files of the run
 * @param charset the file's own; its lines reach the reader in UTF-8
 * @param dialect null if no delimited field decides where records end
 * @param csv null unless the input is CSV
 * @param skip the records to drop at its start, not counting a header
 */
record InputFile(
    int index,
    String name,
    Charset charset,
    byte lineEnd,
    @Nullable Dialect dialect,
    @Nullable CsvShape csv,
    long skip) {
  InputFile withoutSkip() {
    return new InputFile(index, name, charset, lineEnd, dialect, csv, 0);
  }
}
