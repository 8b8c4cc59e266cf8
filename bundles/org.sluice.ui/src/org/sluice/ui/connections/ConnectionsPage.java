package org.sluice.ui.connections;

import static org.eclipse.jface.widgets.WidgetFactory.composite;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Secrets;
import org.sluice.ui.Forms;
import org.sluice.ui.Question;
import org.sluice.ui.Sentences;
import org.sluice.ui.TextTable;

/** Preferences &gt; Connections. Each change is saved at once. */
public final class ConnectionsPage extends PreferencePage implements IWorkbenchPreferencePage {
  private static final int LIST_HEIGHT = 200;
  private static final int LIST_WIDTH = 360;

  @Override
  public void init(IWorkbench workbench) {
    noDefaultAndApplyButton();
  }

  @Override
  protected Control createContents(Composite parent) {
    Composite page =
        composite(SWT.NONE)
            .layout(GridLayoutFactory.fillDefaults().numColumns(2).create())
            .create(parent);
    ConnectionsFile file = UserConnections.REGISTRY.file();
    Forms.paragraph(
        page,
        "Changes are saved at once, in the file that the command line reads too:\n" + file.path());
    var list = new TextTable<Node.Connection>(page);
    list.addColumn("Name", Node::label);
    list.addColumn("URL", connection -> Secrets.strip(connection.profile().url()));
    list.onOpen(connection -> ConnectionActions.edit(connection.profile()));
    GridDataFactory.fillDefaults().grab(true, true).hint(LIST_WIDTH, LIST_HEIGHT).applyTo(list);
    Runnable enableButtons = createButtons(page, list);
    var failure = new Sentences(page);

    Runnable refresh =
        () ->
            new Question<>(
                    "Read the connections",
                    list,
                    () -> Node.Connection.allOf(file, null),
                    all -> {
                      failure.fail("");
                      list.show(all);
                      enableButtons.run();
                    },
                    failure::fail)
                .schedule();
    UserConnections.onChange(list, refresh);
    refresh.run();
    return page;
  }

  /** Returns what enables those that need a selection. */
  private static Runnable createButtons(Composite page, TextTable<Node.Connection> list) {
    Composite buttons =
        composite(SWT.NONE)
            .layout(GridLayoutFactory.fillDefaults().create())
            .layoutData(new GridData(SWT.FILL, SWT.TOP, false, false))
            .create(page);
    BiFunction<String, Consumer<Node.Connection>, Button> onSelected =
        (text, action) -> Forms.button(buttons, text, () -> list.selected().ifPresent(action));
    Forms.button(buttons, "&Add...", ConnectionActions::add);
    List<Button> dependent =
        List.of(
            onSelected.apply("&Edit...", each -> ConnectionActions.edit(each.profile())),
            onSelected.apply("&Test", ConnectionActions::test),
            onSelected.apply("&Remove", each -> ConnectionActions.remove(each.profile())));
    Forms.button(buttons, "&Import DTP Profiles...", ConnectionActions::importProfiles);
    Forms.button(buttons, "&Lock Secure Storage", UserConnections.STORAGE::lock);
    Forms.button(buttons, "Reset &Secure Storage...", ConnectionActions::resetStorage);
    Runnable enable = () -> dependent.forEach(each -> each.setEnabled(list.selected().isPresent()));
    list.onSelect(_ -> enable.run());
    return enable;
  }
}
