package org.sluice.flow.diagram;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.mapping.Mapping;

/**
 * Draws diagrams that nobody sees. Loading ELK and the other code is most of a first one's time.
 */
public final class Rehearsal {
  private static final String JOB =
      """
      /INFILE=in.csv /PROCESS=CSV /FIELD=(NAME) /FIELD=(CITY) /FIELD=(CARD, PERSONAL)
      /SORT /KEY=NAME
      /OUTFILE=out.csv /PROCESS=CSV /FIELD=(NAME) /FIELD=(HIDDEN=replace_chars(CARD))
      """;

  /** Enough for a second band of blocks, whose arrows need a detour. */
  private static final int STEPS = 12;

  private Rehearsal() {}

  /** Any thread may call it. It reads and writes no file. */
  public static void run() {
    Path script = Path.of("rehearsal.scl");
    Path flow = Path.of("rehearsal.flow");
    Mapping mapping = new Mappings(_ -> JOB, Map.of()).of(script);
    MappingDiagram.of(mapping);
    Batch batch = FlowMaker.inOrder(flow, Collections.nCopies(STEPS, script));
    new FlowDiagram(batch, flow, _ -> mapping, Map.of()).draw();
    try {
      FlowFile.FORMAT.content(batch, flow.toString());
    } catch (ModelFileException e) {
      throw new IllegalStateException(e);
    }
  }
}
