package org.sluice.ui.diagram.mapping;

import java.io.IOException;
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

/**
 * All that is made from one text of a script.
 *
 * @param elements the parts of the mapping, by their ids
 */
record Drawing(Mapping mapping, Map<String, Element> elements, Scene scene, MappingEdits edits) {
  /** Reads, compiles and lays out, so call it in the background. */
  static Drawing of(Path script, ScriptFiles files) {
    try {
      return of(script, files.read(script), files, RunConfigurations.variablesOf(script));
    } catch (IOException e) {
      throw new JobFailure("Sluice " + ScriptFiles.explain(script, e) + ".");
    } catch (CoreException e) {
      throw new JobFailure(String.valueOf(e.getMessage()));
    }
  }

  private static Drawing of(
      Path script, String text, ScriptFiles files, Map<String, String> variables) {
    Mapping mapping =
        new Mappings(file -> file.equals(script) ? text : files.read(file), variables).of(script);
    var edits =
        new MappingEdits(JobDraft.of(script, text).withFiles(files).withVariables(variables));
    return new Drawing(mapping, Mappings.elementsOf(mapping), MappingDiagram.of(mapping), edits);
  }
}
