package org.sluice.ui.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;

/**
 * What a launch configuration says about Spark.
 *
 * @param used false keeps the rest for another time
 */
record SparkSettings(boolean used, String master, SortedMap<String, String> properties) {
  private static final String THIS_MACHINE = "local[*]";
  private static final String USED = "org.sluice.ui.spark";
  private static final String MASTER = "org.sluice.ui.spark.master";
  private static final String PROPERTIES = "org.sluice.ui.spark.properties";

  SparkSettings {
    properties = Collections.unmodifiableSortedMap(new TreeMap<>(properties));
  }

  static SparkSettings read(ILaunchConfiguration stored) throws CoreException {
    return new SparkSettings(
        stored.getAttribute(USED, false),
        stored.getAttribute(MASTER, THIS_MACHINE),
        new TreeMap<>(stored.getAttribute(PROPERTIES, Map.of())));
  }

  /** Defaults are left out, so that merely showing a configuration does not change it. */
  void write(ILaunchConfigurationWorkingCopy stored) {
    stored.setAttribute(USED, (Object) (used ? true : null));
    stored.setAttribute(MASTER, master.equals(THIS_MACHINE) ? null : master);
    stored.setAttribute(PROPERTIES, properties.isEmpty() ? null : properties);
  }

  /** The options of {@code sluice run}. */
  List<String> options() {
    List<String> options = new ArrayList<>();
    if (used) {
      options.add("--spark=" + master);
      properties.forEach((name, value) -> options.add("--spark-conf=" + name + "=" + value));
    }
    return options;
  }
}
