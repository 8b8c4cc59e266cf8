package org.sluice.engine.source;

import java.nio.file.Path;
import org.sluice.engine.failure.JobFailure;

/** The file systems that a run can reach. */
@FunctionalInterface
public interface Volumes {
  /** That of a file. */
  Volume of(String name);

  /** This machine's files alone. */
  static Volumes local(Path directory) {
    return new LocalVolume(directory);
  }

  /** Whether a name starts with a scheme, as {@code hdfs://host/data} does and no drive letter. */
  static boolean isUrl(String name) {
    int colon = name.indexOf(":/");
    return colon > 1 && name.substring(0, colon).matches("[A-Za-z][A-Za-z0-9+.-]+");
  }

  /** Messages, reports and Spark's logs all show a file's name. */
  static void refusePassword(String url) {
    String without = url.replaceFirst("^([^/]*//[^/:]*):[^/]*@", "$1@");
    if (!without.equals(url)) {
      throw new JobFailure(
          without + ": a file's URL may hold no password; give it in Hadoop's configuration");
    }
  }
}
