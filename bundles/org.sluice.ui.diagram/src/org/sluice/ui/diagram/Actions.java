package org.sluice.ui.diagram;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Makes the entries of menus and tool bars. */
public final class Actions {
  private Actions() {}

  public static IAction of(String label, Runnable work) {
    return new Action(label) {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  /** A sub-menu with an entry for each choice, whose names are users' text. Empty, it is hidden. */
  public static <T> MenuManager choice(
      String label, List<T> choices, Function<T, String> name, Consumer<T> chosen) {
    var menu = new MenuManager(label);
    for (T choice : choices) {
      // JFace takes what follows the last @ or tab for a shortcut.
      String text = LegacyActionTools.escapeMnemonics(name.apply(choice).replace('\t', ' '));
      menu.add(of(text.contains("@") ? text + "@" : text, () -> chosen.accept(choice)));
    }
    return menu;
  }

  /** A button of a tool bar that shows only an icon of this bundle. */
  public static ToolItem iconTool(ToolBar bar, int style, String icon, String tip, Runnable work) {
    ToolItem item = tool(bar, style, "", tip, work);
    var picture =
        ImageDescriptor.createFromURL(Actions.class.getResource("/icons/" + icon + ".svg"));
    item.setImage(JFaceResources.managerFor(bar).create(picture));
    return item;
  }

  /** A button of a tool bar that shows its words. */
  public static ToolItem tool(ToolBar bar, int style, String label, String tip, Runnable work) {

    var item = new ToolItem(bar, style);
    item.setText(label);
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, _ -> work.run());
    return item;
  }
}
