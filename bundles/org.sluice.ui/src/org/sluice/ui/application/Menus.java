package org.sluice.ui.application;

import static org.eclipse.ui.IWorkbenchActionConstants.FIND_EXT;
import static org.eclipse.ui.IWorkbenchActionConstants.MB_ADDITIONS;
import static org.eclipse.ui.IWorkbenchActionConstants.M_EDIT;
import static org.eclipse.ui.IWorkbenchActionConstants.M_FILE;
import static org.eclipse.ui.IWorkbenchActionConstants.M_HELP;
import static org.eclipse.ui.IWorkbenchActionConstants.M_NAVIGATE;
import static org.eclipse.ui.IWorkbenchActionConstants.M_WINDOW;

import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.BaseNewWizardMenu;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.jspecify.annotations.Nullable;

/** The menu bar and the toolbar. */
final class Menus extends ActionBarAdvisor {
  private final IWorkbenchWindow window;

  Menus(IActionBarConfigurer configurer) {
    super(configurer);
    window = configurer.getWindowConfigurer().getWindow();
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    bar.add(fileMenu());
    bar.add(editMenu());
    bar.add(sourceMenu());
    bar.add(navigateMenu());
    bar.add(sluiceMenu());

    bar.add(runMenu());
    bar.add(windowMenu());
    bar.add(helpMenu());
  }

  private MenuManager fileMenu() {
    return menu(
        "&File",
        M_FILE,
        newMenu(WizardItems.underNew()),
        ours("openFile", "&Open File..."),
        new Separator(),
        item(ActionFactory.CLOSE),
        item(ActionFactory.CLOSE_ALL),
        new Separator(),
        item(ActionFactory.SAVE),
        item(ActionFactory.SAVE_AS),
        item(ActionFactory.SAVE_ALL),
        item(ActionFactory.REVERT),
        new Separator(),
        item(ActionFactory.MOVE),
        item(ActionFactory.RENAME),
        item(ActionFactory.REFRESH),
        new Separator(),
        item(ActionFactory.IMPORT),
        item(ActionFactory.EXPORT),
        new Separator(),
        item(ActionFactory.QUIT));
  }

  private MenuManager editMenu() {
    return menu(
        "&Edit",
        M_EDIT,
        item(ActionFactory.UNDO),
        item(ActionFactory.REDO),
        new Separator(),
        item(ActionFactory.CUT),
        item(ActionFactory.COPY),
        item(ActionFactory.PASTE),
        item(ActionFactory.DELETE),
        item(ActionFactory.SELECT_ALL),
        new Separator(),
        item(ActionFactory.FIND),
        new GroupMarker(FIND_EXT),
        new Separator(MB_ADDITIONS));
  }

  private MenuManager sourceMenu() {
    return menu(
        "&Source",
        "source",
        command(IWorkbenchCommandConstants.EDIT_CONTENT_ASSIST),
        ours("toggleComment", "Toggle &Comment"),
        ours("format", "&Format"),
        ours("rename", "&Rename..."));
  }

  private MenuManager navigateMenu() {
    return menu(
        "&Navigate",
        M_NAVIGATE,
        ours("openDeclaration", "Open &Declaration"),
        command("org.eclipse.ui.genericeditor.findReferences"),
        command("org.eclipse.ui.navigate.openResource"),
        new Separator(),
        item(ActionFactory.NEXT),
        item(ActionFactory.PREVIOUS),
        new Separator(MB_ADDITIONS),
        new Separator(),
        item(ActionFactory.BACKWARD_HISTORY),
        item(ActionFactory.FORWARD_HISTORY));
  }

  /** Bundles add their commands to its groups, as in {@code menu:sluice?after=jobs}. */
  private MenuManager sluiceMenu() {
    return menu(
        "S&luice",
        "sluice",
        WizardItems.inFull(),
        new Separator("jobs"),
        new Separator("flows"),
        new Separator(),
        ours("addConnection", "Add &Connection..."),
        ours("viewData", "&View Data"),
        new GroupMarker("data"),
        new Separator(),
        ours("openExamples", "Open the &Examples"));
  }

  private MenuManager runMenu() {
    return menu(
        "&Run",
        "run",
        ours("run", "&Run"),
        new GroupMarker("start"),
        ours("stop", "&Stop"),
        new Separator(),
        ours("configureRuns", "Run &Configurations..."));
  }

  private MenuManager windowMenu() {
    return menu(
        "&Window",
        M_WINDOW,
        menu("Show &View", "views", ContributionItemFactory.VIEWS_SHORTLIST.create(window)),
        item(ActionFactory.RESET_PERSPECTIVE),
        new Separator(),
        item(ActionFactory.PREFERENCES));
  }

  private MenuManager helpMenu() {
    return menu(
        "&Help",
        M_HELP,
        ours("manual", "&Manual"),
        ours("welcome", "&Welcome"),
        command("org.eclipse.ui.window.quickAccess"),
        command(IWorkbenchCommandConstants.WINDOW_SHOW_KEY_ASSIST),
        new Separator(),
        ours("about", "&About Sluice"));
  }

  @Override
  protected void fillCoolBar(ICoolBarManager bar) {
    var tools = new ToolBarManager();
    tools.add(new NewDropDown(newMenu(WizardItems.inFull())));
    tools.add(command(IWorkbenchCommandConstants.FILE_SAVE));
    tools.add(new Separator());
    tools.add(ours("run", "Run"));
    tools.add(ours("stop", "Stop"));
    bar.add(new ToolBarContributionItem(tools, "org.sluice.ui.tools"));
  }

  private static MenuManager menu(String label, String id, IContributionItem... items) {
    var menu = new MenuManager(label, id);
    for (IContributionItem item : items) {
      menu.add(item);
    }
    return menu;
  }

  /** Sluice's wizards, then those for plain files that the perspective lists. */
  private MenuManager newMenu(WizardItems wizards) {
    return menu("&New", "new", wizards, new BaseNewWizardMenu(window, null));
  }

  private IContributionItem item(ActionFactory factory) {
    IAction action = factory.create(window);
    register(action);
    return new ActionContributionItem(action);
  }

  private IContributionItem ours(String name, String label) {
    return command("org.sluice.ui." + name, label);
  }

  private IContributionItem command(String id) {
    return command(id, null);
  }

  private IContributionItem command(String id, @Nullable String label) {
    var item = new CommandContributionItemParameter(window, null, id, SWT.PUSH);
    item.label = label;
    return new CommandContributionItem(item);
  }
}
