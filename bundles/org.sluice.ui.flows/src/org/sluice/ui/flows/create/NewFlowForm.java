package org.sluice.ui.flows.create;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TableColumn;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.file.FlowFile;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Forms;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.FilePlace;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Verdict;

/** Asks for a flow's name and its jobs, and shows the order in which they will run. */
final class NewFlowForm extends Form {
  private static final int STEP_WIDTH = 90;

  private final FilePlace place;
  private final CheckboxTableViewer table;
  private final Latest<List<Path>> ordering;
  private List<Path> order = List.of();
  private Verdict ofOrder = Verdict.FINE;

  NewFlowForm(Composite parent, IContainer start, List<IFile> selected) {
    super(parent, FilePlace.COLUMNS);
    List<IFile> jobs = jobsNear(start);
    List<IFile> ticked = jobs.stream().filter(selected::contains).toList();
    place =
        new FilePlace(
            this,
            start,
            ticked.size() == 1 ? FlowPaths.stem(Path.of(ticked.getFirst().getName())) : "flow",
            FlowFile.EXTENSION);
    Forms.paragraph(this, "A &job that writes a file or a table runs before one that reads it.");
    table = createTable();
    ordering =
        new Latest<>(
            "Order the jobs", this, sorted -> show(sorted, Verdict.FINE), this::keepAsListed);
    table.setInput(jobs);
    table.setCheckedElements(ticked.toArray());
    ticked.stream().findFirst().ifPresent(table::reveal);
    table.addCheckStateListener(_ -> reorder());
    reorder();
  }

  /** All the workspace's, with those of one project first. */
  private static List<IFile> jobsNear(IContainer start) {
    return WorkspaceFiles.named(name -> FileKind.isJob(Path.of(name))).stream()
        .sorted(Comparator.comparing(file -> !file.getProject().equals(start.getProject())))
        .toList();
  }

  private CheckboxTableViewer createTable() {
    var area = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults()
        .span(FilePlace.COLUMNS, 1)
        .grab(true, true)
        .hint(100, 100)
        .applyTo(area);
    var widths = new TableColumnLayout();
    area.setLayout(widths);
    var viewer = CheckboxTableViewer.newCheckList(area, SWT.BORDER | SWT.FULL_SELECTION);
    viewer.getTable().setHeaderVisible(true);
    viewer.getTable().setHeaderForeground(viewer.getTable().getForeground());
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    widths.setColumnData(
        column(viewer, "Script", file -> file.getFullPath().makeRelative().toString()),
        new ColumnWeightData(1));
    widths.setColumnData(column(viewer, "Step", this::stepOf), new ColumnPixelData(STEP_WIDTH));
    return viewer;
  }

  private static TableColumn column(
      TableViewer viewer, String heading, Function<IFile, String> text) {
    var column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(heading);
    column.setLabelProvider(
        ColumnLabelProvider.createTextProvider(file -> text.apply((IFile) file)));
    return column.getColumn();
  }

  private String stepOf(IFile file) {
    int index = order.indexOf(Places.pathOf(file));
    return index < 0 ? "" : String.valueOf(index + 1);
  }

  private List<Path> ticked() {
    return Stream.of(table.getCheckedElements()).map(file -> Places.pathOf((IFile) file)).toList();
  }

  private void reorder() {
    List<Path> scripts = ticked();
    ordering.ask(
        () -> {
          try {
            return FlowMaker.order(scripts, Map.of());
          } catch (FlowMaker.UnorderedException mistake) {
            throw new JobFailure(String.valueOf(mistake.getMessage()));
          }
        });
  }

  /** The diagram can mend an order, so this is no reason to refuse. */
  private void keepAsListed(String faults) {
    String first = faults.lines().findFirst().orElse("");
    for (Path script : ticked()) {
      first = first.replace(script.toString(), String.valueOf(script.getFileName()));
    }
    show(ticked(), Verdict.warning("The jobs run as listed, since " + first + "."));
  }

  private void show(List<Path> sorted, Verdict verdict) {
    order = sorted;
    ofOrder = verdict;
    table.refresh();
    recheck();
  }

  @Override
  public Verdict verdict() {
    return place
        .verdict()
        .and(() -> ordering.isPending() ? Verdict.missing("Working out the order…") : ofOrder);
  }

  Path path() {
    return place.path();
  }

  List<Path> scripts() {
    return order;
  }
}
