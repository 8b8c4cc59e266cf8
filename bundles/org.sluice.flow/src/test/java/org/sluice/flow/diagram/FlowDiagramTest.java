package org.sluice.flow.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.FlowPackage;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.order.StepOrder;
import org.sluice.flow.run.StepEvent;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Svg;
import org.sluice.flow.scene.Theme;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;

class FlowDiagramTest {
  private static final Mappings MAPPINGS = new Mappings(ScriptFiles.DISK, Map.of());

  private final Batch batch = Flows.batch("Nightly");
  private final Flowlet flowlet = batch.getFlowlets().getFirst();
  private final FlowEdits edits = new FlowEdits(batch);

  @TempDir Path folder = Path.of("");

  @Test
  void nothingOverlapsInTheFlowsOfTheExamples() throws Exception {
    for (Path file : Examples.named(path -> path.toString().endsWith(".flow"))) {
      assertThat(
              Tidiness.faultsOf(
                  new FlowDiagram(FlowFile.read(file), file, MAPPINGS::of, Map.of()).draw()))
          .as("%s", file)
          .isEmpty();
    }
    Examples.named(FileKind::isJob)
        .forEach(script -> Flows.append(flowlet, Flows.job(FlowPaths.of(file(), script))));

    assertThat(arrows()).contains("orders is read by MaskOrders.scl");
    assertThat(Tidiness.faultsOf(draw())).isEmpty();
  }

  @Test
  void aSourceIsLinkedToTheLastStepThatWroteIt() throws IOException {
    job("a", "in", "x");
    job("b", "in", "x");
    job("c", "y", "z");
    Step reader = job("d", "x", "y");

    Scene scene = draw();
    assertThat(scene.all(Figure.Role.ARROW).filter(arrow -> arrow.name().equals("is read by")))
        .singleElement()
        .satisfies(link -> assertThat(link.box().x()).isCloseTo(boxOf("b").right(), within(2.0)))
        .satisfies(
            link ->
                assertThat(link.extent().right())
                    .isCloseTo(boxOf(reader.getId()).x(), within(2.0)));
    assertThat(Tidiness.faultsOf(scene)).isEmpty();
  }

  @Test
  void cyclesAndMissingScriptsAreMarked() throws IOException {
    Step first = job("a", "in", "x");
    Step second = Flows.append(flowlet, Flows.job("gone.scl"));
    edits.connect(second, first, false);

    assertThat(arrows()).contains("a.scl to gone.scl: in a cycle", "gone.scl to a.scl: in a cycle");
    assertThat(draw().find("gone").orElseThrow().description()).contains("gone.scl is missing");
    assertThat(Tidiness.faultsOf(draw())).isEmpty();
  }

  @Test
  void aRunShowsItsStatesAndCounts() throws IOException {
    job("a", "in", "x");
    var done = new StepEvent("a", StepEvent.State.DONE, 1200, 1198, 2);

    Scene scene = new FlowDiagram(batch, file(), MAPPINGS::of, Map.of("a", done)).draw();

    assertThat(scene.find("a").orElseThrow().description())
        .endsWith("Done: 1,200 read, 1,198 written, 2 rejected");
  }

  @Test
  void aCommandShowsOnlyItsProgram() {
    Flows.append(flowlet, Flows.command("PASSWORD=hunter2 upload"));
    flowlet.getSteps().add(Flows.identified(batch, Flows.command("notify --token hunter2")));

    assertThat(Svg.of(draw(), Theme.LIGHT)).contains("notify").doesNotContain("hunter2");
  }

  @Test
  void movingABlockLeavesTheOthersAndChangesOneLine() throws Exception {
    job("a", "in", "x");
    Step moved = job("b", "x", "y");
    job("c", "y", "z");
    List<Box> others = List.of(boxOf("a"), boxOf("c"));
    List<String> before = lines();

    edits.move(moved, new Point(40, 300));

    assertThat(List.of(boxOf("a"), boxOf("c"))).isEqualTo(others);
    assertThat(lines()).hasSameSizeAs(before).filteredOn(line -> !before.contains(line)).hasSize(1);
    assertThat(Tidiness.faultsOf(draw())).isEmpty();
  }

  @Test
  void aBlockKeepsItsPlaceWhenAnotherIsPutJustBelowIt() throws IOException {
    job("a", "in", "x");
    Step moved = job("b", "x", "y");
    Box kept = boxOf("a");

    edits.move(moved, new Point(kept.x() - boxOf("start").x(), kept.height() + 20));

    assertThat(boxOf("a")).isEqualTo(kept);
    assertThat(boxOf("b").y()).isEqualTo(kept.bottom() + 20);
    assertThat(Tidiness.faultsOf(draw())).isEmpty();
  }

  @Test
  void blocksThatAreDroppedOnEachOtherMoveApart() throws IOException {
    for (String name : List.of("a", "b", "c")) {
      edits.move(job(name, "in", "x"), new Point(10, 10));
    }

    assertThat(Tidiness.faultsOf(draw())).isEmpty();
  }

  @Test
  void deletingAStepClosesTheGap() throws IOException {
    Step first = job("a", "in", "x");
    Step middle = job("b", "x", "y");
    Step last = job("c", "y", "z");

    edits.delete(middle);

    assertThat(StepOrder.of(flowlet).steps()).containsExactly(first, last);
  }

  @Test
  void aStepOnFailureNoLongerRunsInItsTurn() throws IOException {
    Step first = job("a", "in", "x");
    Step remedy = job("b", "x", "y");

    edits.connect(first, remedy, true);

    assertThat(StepOrder.of(flowlet).steps()).containsExactly(first);
    assertThat(StepOrder.onFailureOf(first)).contains(remedy);
    assertThat(Tidiness.faultsOf(draw())).isEmpty();
  }

  @Test
  void eachEditIsOneStepToUndoAndRedo() throws IOException {
    Step first = job("a", "in", "x");
    Step second = Flows.command("true");
    List<Runnable> all =
        List.of(
            () -> edits.add(flowlet, List.of(second, Flows.sql("a.sql", "db")), new Point(5, 200)),
            () -> edits.move(first, new Point(90, 9)),
            () -> edits.set(batch, FlowPackage.Literals.NAMED__NAME, "Weekly"),
            () -> edits.connect(first, second, true),
            edits::layOut,
            () -> edits.delete(first),
            edits::addFlowlet,
            () -> edits.move(flowlet, 1));
    for (Runnable edit : all) {
      Batch before = EcoreUtil.copy(batch);
      edit.run();
      Batch after = EcoreUtil.copy(batch);
      assertThat(EcoreUtil.equals(before, after)).isFalse();
      edits.stack().undo();
      assertThat(EcoreUtil.equals(batch, before)).isTrue();
      edits.stack().redo();
      assertThat(EcoreUtil.equals(batch, after)).isTrue();
    }
  }

  private Step job(String name, String source, String target) throws IOException {
    Files.writeString(folder.resolve(name + ".scl"), "/INFILE=" + source + " /OUTFILE=" + target);
    return Flows.append(flowlet, Flows.job(name + ".scl"));
  }

  private Path file() {
    return folder.resolve("nightly.flow");
  }

  private List<String> lines() throws ModelFileException {
    return new String(FlowFile.FORMAT.content(batch, "nightly.flow"), UTF_8).lines().toList();
  }

  private Scene draw() {
    return new FlowDiagram(batch, file(), MAPPINGS::of, Map.of()).draw();
  }

  private Box boxOf(String id) {
    return draw().find(id).orElseThrow().box();
  }

  private List<String> arrows() {
    return draw().all(Figure.Role.ARROW).map(Figure::description).toList();
  }
}
