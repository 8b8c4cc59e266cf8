package org.sluice.ui.connections;

import static java.util.Objects.requireNonNull;

import java.util.stream.Stream;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Icon;
import org.sluice.ui.Sentences;
import org.sluice.ui.Tasks;
import org.sluice.ui.data.DataViewer;
import org.sluice.ui.files.Editors;

/** Browses the connections down to their columns. */
public final class ConnectionsView extends ViewPart {
  public static final String ID = "org.sluice.ui.connections";

  private @Nullable TreeViewer viewer;

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    var tree = new TreeViewer(parent, SWT.SINGLE);
    viewer = tree;
    GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getTree());
    var failure = new Sentences(parent);
    var content = new LazyTree(tree, failure::fail);
    tree.setUseHashlookup(true);
    tree.setContentProvider(content);
    tree.setLabelProvider(
        LabelProvider.createTextImageProvider(
            node -> ((Node) node).label(), node -> imageOf((Node) node)));
    tree.setInput(new Node.Root());
    tree.addSelectionChangedListener(
        _ -> failure.fail(selected() instanceof Node.Failure failed ? failed.label() : ""));
    tree.addDoubleClickListener(_ -> open(selected()));
    Runnable refresh =
        () -> {
          failure.fail("");
          content.refresh();
        };
    UserConnections.onChange(tree.getTree(), refresh);
    followProjects(tree.getTree(), refresh);
    addActions(tree, refresh);
  }

  /** The files of a project that is closed or deleted are not announced one by one. */
  private static void followProjects(Widget widget, Runnable refresh) {
    IResourceChangeListener listener =
        event -> {
          if (Stream.of(event.getDelta().getAffectedChildren())
              .anyMatch(
                  project ->
                      project.getKind() == IResourceDelta.REMOVED
                          || (project.getFlags() & IResourceDelta.OPEN) != 0)) {
            Tasks.update(widget, refresh);
          }
        };
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
    widget.addListener(
        SWT.Dispose, _ -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(listener));
  }

  private void addActions(TreeViewer tree, Runnable refreshing) {
    IAction add = action("&Add Connection...", ConnectionActions::add);
    add.setToolTipText("Add Connection");
    add.setImageDescriptor(Icon.ADD.descriptor());
    IAction refresh = action("Re&fresh", refreshing);
    refresh.setToolTipText("Refresh");
    refresh.setImageDescriptor(Icon.REFRESH.descriptor());
    IAction copy = action("&Copy Address", this::copyAddress);
    IAction remove = action("&Remove", this::remove);

    IActionBars bars = getViewSite().getActionBars();
    bars.getToolBarManager().add(add);
    bars.getToolBarManager().add(refresh);
    bars.setGlobalActionHandler(ActionFactory.REFRESH.getId(), refresh);
    bars.setGlobalActionHandler(ActionFactory.COPY.getId(), copy);
    bars.setGlobalActionHandler(ActionFactory.DELETE.getId(), remove);

    var menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(
        _ -> {
          if (selected() instanceof Node.Table table) {
            menu.add(action("&View Data", () -> open(table)));
            menu.add(copy);

          } else if (selected() instanceof Node.Connection connection) {
            menu.add(action("&Test", () -> ConnectionActions.test(connection)));
            menu.add(action("&Edit...", () -> edit(connection)));
            if (connection.project() == null) {
              menu.add(remove);
            }
          }
          menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
          menu.add(new Separator());
          menu.add(add);
          menu.add(action("&Import DTP Profiles...", ConnectionActions::importProfiles));
          menu.add(refresh);
        });
    tree.getTree().setMenu(menu.createContextMenu(tree.getTree()));
    getSite().registerContextMenu(menu, tree);
    getSite().setSelectionProvider(tree);
  }

  private @Nullable Node selected() {
    return (Node) requireNonNull(viewer).getStructuredSelection().getFirstElement();
  }

  private void open(@Nullable Node node) {
    switch (node) {
      case Node.Table table -> DataViewer.open(table.data());
      case Node.Column column -> open(column.table());
      case Node.Invitation _ -> ConnectionActions.add();
      case Node.Parent parent ->
          requireNonNull(viewer).setExpandedState(parent, !viewer.getExpandedState(parent));
      case Node.Remark _, Node.Failure _ -> {}
      case null -> {}
    }
  }

  /**
   * A project's file is edited as text, as the dialog would put a password where it cannot reach.
   */
  private static void edit(Node.Connection connection) {
    if (connection.project() == null) {
      ConnectionActions.edit(connection.profile());
    } else {
      Editors.open(connection.file().path());
    }
  }

  private void remove() {
    if (selected() instanceof Node.Connection connection && connection.project() == null) {
      ConnectionActions.remove(connection.profile());
    }
  }

  private void copyAddress() {
    if (selected() instanceof Node.Table table) {
      var clipboard = new Clipboard(getSite().getShell().getDisplay());
      clipboard.setContents(
          new Object[] {table.data().getToolTipText()},
          new Transfer[] {TextTransfer.getInstance()});
      clipboard.dispose();
    }
  }

  private static IAction action(String text, Runnable action) {
    return new Action(text) {
      @Override
      public void run() {
        action.run();
      }
    };
  }

  private static @Nullable Image imageOf(Node node) {
    return switch (node) {
      case Node.Root _, Node.Projects _, Node.Schema _ -> Icon.FOLDER.image();
      case Node.Connection _ -> Icon.CONNECTION.image();
      case Node.Table _ -> Icon.TABLE.image();
      case Node.Column _ -> Icon.FIELD.image();
      case Node.Invitation _ -> Icon.ADD.image();
      case Node.Remark _ -> null;
      case Node.Failure _ ->
          PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_ERROR_TSK);
    };
  }

  @Override
  public void setFocus() {
    requireNonNull(viewer).getTree().setFocus();
  }
}
