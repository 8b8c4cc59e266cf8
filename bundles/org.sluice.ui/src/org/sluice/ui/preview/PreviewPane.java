package org.sluice.ui.preview;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.ui.Forms;
import org.sluice.ui.Icon;
import org.sluice.ui.preview.PreviewResult.Ran;
import org.sluice.ui.preview.PreviewResult.Refused;
import org.sluice.ui.preview.PreviewResult.Waiting;

/** The widgets of the preview: a tab for each table, the explanation, and a line of status. */
final class PreviewPane extends Composite {
  static final String NO_JOB = "Open a job to see its result here while you type.";
  static final String READING = "Reading the sources…";

  private final SashForm content;
  private final CTabFolder tabs;
  private final ExplanationPane explanation;
  private final CLabel status;
  private final Button request;
  private String jobName = "";
  private Runnable showSelectedTab = () -> {};

  /** The action is what the button of a {@link Waiting} result does. */
  PreviewPane(Composite parent, Runnable onRequest) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(this);
    status = new CLabel(this, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(status);
    request =
        Forms.button(
            this,
            "",
            () -> {
              setStatus(ISharedImages.IMG_OBJS_INFO_TSK, List.of(READING));
              onRequest.run();
            });
    content = new SashForm(this, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(content);
    tabs = new CTabFolder(content, SWT.BOTTOM | SWT.FLAT);
    tabs.addListener(SWT.Selection, _ -> showSelectedTab.run());
    explanation = new ExplanationPane(content, this::hideExplanation);
    content.setWeights(3, 2);
    clear(NO_JOB);
  }

  private void hideExplanation() {
    ((DataGrid) tabs.getSelection().getControl()).deselect();
    setExplaining(false);
  }

  private void setExplaining(boolean explaining) {
    explanation.setVisible(explaining);
    content.layout();
  }

  void clear(String message) {
    showSelectedTab = () -> {};
    removeTabsFrom(0);
    content.setVisible(false);
    setStatus(ISharedImages.IMG_OBJS_INFO_TSK, List.of(message));
  }

  void show(Path job, PreviewResult result) {
    jobName = job.getFileName().toString();
    switch (result) {
      case Ran ran -> showTables(ran);
      case Refused(String reason) ->
          setStatus(ISharedImages.IMG_OBJS_ERROR_TSK, List.of(state() + reason));
      case Waiting(String reason, String button) -> {
        setStatus(ISharedImages.IMG_OBJS_INFO_TSK, List.of(state() + reason));
        offer(button);
      }
    }
  }

  private String state() {
    return tabs.getItemCount() == 0 ? "No preview. " : "Out of date. ";
  }

  /** Shows the button with this text, or with none takes it away. */
  private void offer(String text) {
    request.setText(text);
    request.setVisible(!text.isEmpty());
    request.setLayoutData(text.isEmpty() ? new GridData(0, 0) : new GridData());
    layout();
  }

  private void showTables(Ran ran) {
    List<Table> tables = ran.preview().tables();
    int selected = tables.size() == tabs.getItemCount() ? tabs.getSelectionIndex() : -1;
    removeTabsFrom(tables.size());
    for (int i = 0; i < tables.size(); i++) {
      CTabItem tab = i < tabs.getItemCount() ? tabs.getItem(i) : addTab();
      boolean source = tables.get(i).role() == Table.Role.SOURCE;
      tab.setText(LegacyActionTools.escapeMnemonics(tables.get(i).name()));
      tab.setImage((source ? Icon.SOURCE : Icon.TARGET).image());
      tab.setToolTipText(source ? "Source" : "Target");
    }
    content.setVisible(!tables.isEmpty());
    if (tables.isEmpty()) {
      setStatus(ISharedImages.IMG_OBJS_WARN_TSK, ran.preview().problems());
      return;
    }
    tabs.setSelection(selected >= 0 ? selected : firstTarget(tables));
    // Only the table in sight is filled.
    showSelectedTab = () -> showTable(ran, tables.get(tabs.getSelectionIndex()));
    showSelectedTab.run();
  }

  private static int firstTarget(List<Table> tables) {
    long sources = tables.stream().filter(table -> table.role() == Table.Role.SOURCE).count();
    return Math.clamp(sources, 0, tables.size() - 1);
  }

  private CTabItem addTab() {
    var tab = new CTabItem(tabs, SWT.NONE);
    tab.setControl(new DataGrid(tabs));
    return tab;
  }

  private void removeTabsFrom(int first) {
    showSelectedTab = () -> {};
    for (CTabItem tab : Arrays.stream(tabs.getItems()).skip(first).toList()) {
      tab.getControl().dispose();
      tab.dispose();
    }
  }

  private void showTable(Ran ran, Table table) {
    setExplaining(false);
    var grid = (DataGrid) tabs.getSelection().getControl();
    grid.show(
        table,
        (row, column) -> {
          setExplaining(true);
          explanation.explain(ran, table, row, column);
        });

    List<String> problems = ran.preview().problems();
    List<String> lines = new ArrayList<>(problems);
    lines.addFirst(jobName + ": " + extent(ran.preview(), table));
    if (problems.isEmpty()) {
      lines.add("Select a cell to see why it has its value.");
    }
    setStatus(
        problems.isEmpty() ? ISharedImages.IMG_OBJS_INFO_TSK : ISharedImages.IMG_OBJS_WARN_TSK,
        lines);
  }

  private static String extent(Preview preview, Table table) {
    int count = table.rows().size();
    String rows = (table.more() ? "the first " : "") + count + (count == 1 ? " row" : " rows");
    if (table.columns().size() > DataGrid.MAX_FIELDS) {
      rows += ", and %d of %,d fields".formatted(DataGrid.MAX_FIELDS, table.columns().size());
    }
    return preview.isSample()
        ? rows + " of a sample: only the start of the data was read."
        : rows + ".";
  }

  private void setStatus(String image, List<String> sentences) {
    status.setImage(PlatformUI.getWorkbench().getSharedImages().getImage(image));
    status.setText(LegacyActionTools.escapeMnemonics(String.join("  ", sentences)));
    status.setToolTipText(LegacyActionTools.escapeMnemonics(String.join("\n", sentences)));
    offer("");
  }
}
