package org.sluice.ui.tests.diagram;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.navigator.CommonNavigator;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Figure.Role;
import org.sluice.flow.scene.Scene;
import org.sluice.ui.diagram.DiagramEditor;
import org.sluice.ui.diagram.canvas.DiagramCanvas;
import org.sluice.ui.tests.driver.Drag;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;

/**
 * A diagram that is open in the window. A block goes by its title, and a row by its block's title
 * and its own name, as in {@code "out.csv/NAME"}.
 */
public record Diagram(DiagramEditor part) {
  /** How far inside a figure's corner the mouse takes hold of it. */
  private static final int GRIP = 8;

  public static Diagram openFlow(IFile flow) {
    Ui.read(() -> IDE.openEditor(Ui.page(), flow));
    return awaitFlow(flow.getName());
  }

  public static Diagram awaitFlow(String fileName) {
    return await(fileName);
  }

  public static Diagram awaitMapping(String fileName) {
    return await(fileName + " (mapping)");
  }

  private static Diagram await(String tab) {
    return Ui.awaitPresent(
        "the diagram " + tab,
        () ->
            Ui.page().getActiveEditor() instanceof DiagramEditor editor
                    && editor.getTitle().equals(tab)
                    && !editor.canvas().scene().figures().isEmpty()
                ? Optional.of(new Diagram(editor))
                : Optional.empty());
  }

  /** Waits for the name of the batch or the script. */
  public void awaitTitle(String title) {
    Ui.awaitEqual(title, () -> scene().title());
  }

  public void awaitFlowlets(String... names) {
    Ui.awaitEqual(List.of(names), () -> scene().all(Role.GROUP).map(Figure::name).toList());
  }

  public void awaitBlocks(String... titles) {
    Ui.awaitEqual(List.of(titles), () -> scene().all(Role.BLOCK).map(Figure::name).toList());
  }

  public void awaitRows(String block, String... names) {
    Ui.awaitEqual(List.of(names), () -> rowsOf(block).map(Figure::name).toList());
  }

  /** Waits for the arrows that the legend explains by these words, each as {@code "FROM to TO"}. */
  public void awaitArrows(String meaning, String... ends) {
    Ui.awaitEqual(List.of(ends), () -> arrowsThat(meaning));
  }

  public List<String> arrows(String meaning) {
    return Ui.read(() -> arrowsThat(meaning));
  }

  public List<String> unmapped() {
    return Ui.read(
        () ->
            scene()
                .all(Role.ROW)
                .filter(row -> row.description().endsWith("unmapped"))
                .map(Figure::name)
                .toList());
  }

  /** Waits until a figure's tip holds this text. */
  public void awaitTip(String name, String text) {
    Ui.awaitText(text, () -> find(name).map(Figure::description).orElse(""));
  }

  /** The names of the rows on the selected path. */
  public List<String> highlighted() {
    return Ui.read(
        () ->
            scene()
                .all(Role.ROW)
                .filter(row -> canvas().path().contains(row.id()))
                .map(Figure::name)
                .toList());
  }

  public void awaitSelected(String name) {
    Ui.await(
        name + " to be selected",
        () -> find(name).isPresent() && find(name).equals(canvas().selection()));
  }

  /** Where a figure is in its scene. Call on the UI thread. */
  public Box boxOf(String name) {
    return find(name).orElseThrow().box();
  }

  public void click(String name) {
    click(figure(name));
  }

  public void clickFlowlet(String name) {
    click(
        Ui.awaitPresent(
            name,
            () ->
                scene()
                    .all(Role.GROUP)
                    .filter(flowlet -> flowlet.name().equals(name))
                    .findFirst()));
  }

  /** Clicks the empty space around the figures. */
  public void clickBackground() {
    activate();
    Ui.run(() -> send(new Point(1, 1), SWT.MouseDown, SWT.MouseUp));
  }

  /** Double-clicks a figure. */
  public void open(String name) {
    Figure figure = figure(name);
    click(figure);
    Ui.run(() -> send(grip(figure), SWT.MouseDoubleClick));
  }

  public void drag(String name, String onto) {
    Figure from = figure(name);
    Figure to = figure(onto);
    activate();
    Ui.run(
        () -> {
          send(grip(from), SWT.MouseDown);
          Point end = grip(to);
          send(end, SWT.MouseMove, SWT.MouseUp);
        });
  }

  /** Drags a block down by so many pixels. */
  public void dragDown(String name, int pixels) {
    Figure figure = figure(name);
    activate();
    Ui.run(
        () -> {
          Point start = grip(figure);
          send(start, SWT.MouseDown);
          send(new Point(start.x, start.y + pixels), SWT.MouseMove, SWT.MouseUp);
        });
  }

  /** Drags a file of the Project Explorer onto a block. */
  public void drop(IFile file, String onto) {
    Figure figure = figure(onto);
    var explorer =
        (CommonNavigator) Ui.read(() -> Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    Ui.run(() -> explorer.selectReveal(new StructuredSelection(file)));
    Ui.read(
        () ->
            Drag.between(
                explorer.getCommonViewer().getTree(), canvas(), null, canvas().scrollTo(figure)));
  }

  /** Chooses from the context menu of the selection. */
  public void choose(String... path) {
    activate();
    User.chooseFrom(canvas(), path);
  }

  /** Enters a value for the selection in the Properties view. */
  public void setProperty(String name, String value) {
    choose("Properties");
    User.openTreeRow(name);
    Text field =
        Ui.awaitPresent(
            "an editor for " + name,
            () ->
                Widgets.visible(Text.class)
                    .filter(text -> text.getParent() instanceof Tree)
                    .findFirst());
    Ui.run(
        () -> {
          field.setText(value);
          field.notifyListeners(SWT.DefaultSelection, new Event());
        });
    activate();
  }

  /** Presses a key with the focus on the diagram. */
  public void press(String keys) {
    activate();
    User.press(keys);
  }

  public void save() {
    activate();
    User.choose("File", "Save");
    Ui.await("the diagram to be saved", () -> !part.isDirty());
  }

  private void click(Figure figure) {
    activate();
    Ui.run(() -> send(grip(figure), SWT.MouseDown, SWT.MouseUp));
  }

  private void activate() {
    Ui.run(() -> Ui.page().activate(part));
    Ui.await("the diagram to have the focus", () -> canvas().isFocusControl());
  }

  private Point grip(Figure figure) {
    Rectangle area = canvas().scrollTo(figure);
    return new Point(area.x + GRIP, area.y + GRIP);
  }

  private void send(Point at, int... types) {
    for (int type : types) {
      var event = new Event();
      event.button = type == SWT.MouseMove ? 0 : 1;
      event.x = at.x;
      event.y = at.y;
      canvas().notifyListeners(type, event);
    }
  }

  private Figure figure(String name) {
    return Ui.awaitPresent("the figure " + name, () -> find(name));
  }

  private Optional<Figure> find(String name) {
    int slash = name.indexOf('/');
    Stream<Figure> among = slash < 0 ? scene().all(Role.BLOCK) : rowsOf(name.substring(0, slash));
    return among.filter(figure -> figure.name().equals(name.substring(slash + 1))).findFirst();
  }

  private Stream<Figure> rowsOf(String block) {
    return find(block).stream().flatMap(scene()::rowsOf);
  }

  private List<String> arrowsThat(String meaning) {
    return scene()
        .all(Role.ARROW)
        .filter(arrow -> arrow.name().equals(meaning))
        .map(arrow -> arrow.description().replace(": " + meaning, ""))
        .toList();
  }

  private Scene scene() {
    return canvas().scene();
  }

  private DiagramCanvas canvas() {
    return part.canvas();
  }
}
