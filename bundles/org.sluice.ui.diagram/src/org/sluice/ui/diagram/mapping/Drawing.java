package org.sluice.ui.diagram.mapping;

import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.sluice.design.job.JobDraft;
import org.sluice.design.mapping.MappingEdits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.diagram.MappingDiagram;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.scene.Scene;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.scripts.ScriptText;

/**
 * All that is made from one text of a script.
 *
 * @param elements the parts of the mapping, by their ids
 */
record Drawing(Mapping mapping, Map<String, Element> elements, Scene scene, MappingEdits edits) {
  /** Compiles and lays out, so call it in the background. */
  static Drawing of(ScriptText script, ScriptFiles included) {
    Map<String, String> variables = variablesOf(script.file());
    ScriptFiles files = file -> file.equals(script.file()) ? script.text() : included.read(file);
    Mapping mapping = new Mappings(files, variables).of(script.file());

    var edits =
        new MappingEdits(
            JobDraft.of(script.file(), script.text()).withFiles(included).withVariables(variables));
    return new Drawing(mapping, Mappings.elementsOf(mapping), MappingDiagram.of(mapping), edits);
  }

  private static Map<String, String> variablesOf(Path script) {
    try {
      return RunConfigurations.variablesOf(script);
    } catch (CoreException e) {
      throw new JobFailure(String.valueOf(e.getMessage()));
    }
  }
}
