package org.sluice.ui.tests.driver;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;

/** What a user does. Each action first waits for its widget to be there and enabled. */
public final class User {
  private User() {}

  public static void click(String label) {
    select(enabledButton(label), null);
  }

  private static Button enabledButton(String label) {
    return Ui.awaitPresent(
        "the button " + label, () -> Widgets.button(label).filter(Button::isEnabled));
  }

  /** Ticks a check box, or selects a radio button. */
  public static void tick(String label) {
    Button button = enabledButton(label);
    for (Button other : Ui.read(() -> selectedRivals(button))) {
      set(other, false);
    }
    set(button, true);
  }

  public static void untick(String label) {
    set(enabledButton(label), false);
  }

  private static List<Button> selectedRivals(Button button) {
    return Stream.of(button.getParent().getChildren())
        .filter(other -> other instanceof Button && !other.equals(button))
        .filter(other -> (button.getStyle() & other.getStyle() & SWT.RADIO) != 0)
        .map(Button.class::cast)
        .filter(Button::getSelection)
        .toList();
  }

  private static void set(Button button, boolean selected) {
    Ui.run(() -> button.setSelection(selected));

    select(button, null);
  }

  /** Chooses from the menu bar, such as {@code "File", "New", "Script"}. */
  public static void choose(String... path) {
    choose(String.join(" > ", path), () -> Widgets.menuItem(Widgets.menuBar(), List.of(path)));
  }

  private static void choose(String what, Supplier<Optional<MenuItem>> search) {
    select(Ui.awaitPresent(what, () -> search.get().filter(MenuItem::isEnabled)), null);
  }

  public static void clickTab(String label) {
    CTabItem tab =
        Ui.awaitPresent(
            "the tab " + label,
            () ->
                Widgets.visible(CTabFolder.class)
                    .flatMap(folder -> Stream.of(folder.getItems()))
                    .filter(found -> found.getText().strip().equals(label))
                    .findFirst());
    Ui.run(() -> tab.getParent().setSelection(tab));
    select(Ui.read(tab::getParent), tab);
  }

  public static void expand(String start) {
    TreeItem row = treeRow(start);
    var event = new Event();
    event.item = row;
    Ui.run(
        () -> {
          row.getParent().notifyListeners(SWT.Expand, event);
          row.setExpanded(true);
        });
  }

  private static TreeItem treeRow(String start) {
    return Ui.awaitPresent("the row " + start, () -> findTreeRow(start));
  }

  private static Optional<TreeItem> findTreeRow(String start) {
    return Widgets.treeItems().filter(item -> item.getText().startsWith(start)).findFirst();
  }

  public static void clickTreeRow(String start) {
    Ui.await(
        "the row " + start,
        () -> {
          Optional<TreeItem> row = findTreeRow(start);
          row.ifPresent(User::selectInTree);
          return row.isPresent();
        });
  }

  /** A click activates a tree's view even if the tree has the focus already. */
  private static void selectInTree(TreeItem row) {
    Tree tree = row.getParent();
    tree.setSelection(row);
    var event = new Event();
    event.item = row;
    tree.setFocus();
    for (Control part = tree; !(part instanceof Shell); part = part.getParent()) {
      part.notifyListeners(SWT.Activate, new Event());
    }
    tree.notifyListeners(SWT.Selection, event);
  }

  public static void openTreeRow(String start) {
    clickTreeRow(start);
    TreeItem row = treeRow(start);
    var event = new Event();
    event.item = row;
    Ui.start(() -> row.getParent().notifyListeners(SWT.DefaultSelection, event));
  }

  /**
   * Chooses from a row's context menu. A tree that refreshes itself gives its items other rows and
   * may lose its selection, so each look at the menu selects the row again.
   */
  public static void chooseOnTreeRow(String start, String... path) {
    choose(
        String.join(" > ", path) + " on " + start,
        () -> findTreeRow(start).flatMap(row -> Widgets.menuItem(menuOf(row), List.of(path))));
  }

  private static Menu menuOf(TreeItem row) {
    Tree tree = row.getParent();
    selectInTree(row);
    return tree.getMenu();
  }

  /** Renames a file of the Project Explorer, which edits the name in its row. */
  public static void renameTreeRow(String name, String newName) {
    chooseOnTreeRow(name, "Rename...");
    Text field =
        Ui.awaitPresent(
            "an editor for " + name,
            () ->
                Widgets.visible(Text.class)
                    .filter(text -> text.getText().equals(name))
                    .findFirst());
    Ui.run(() -> field.setText(newName));
    Ui.start(() -> field.traverse(SWT.TRAVERSE_RETURN));
  }

  /** Chooses from a control's context menu, such as {@code "Apply Rule", "Create Rule..."}. */
  public static void chooseFrom(Control control, String... path) {
    choose(String.join(" > ", path), () -> Widgets.menuItem(control.getMenu(), List.of(path)));
  }

  public static void clickTool(String tip) {
    ToolItem tool =
        Ui.awaitPresent(
            "the tool " + tip,
            () ->
                Widgets.reachable(ToolBar.class)
                    .flatMap(bar -> Stream.of(bar.getItems()))
                    .filter(found -> found.isEnabled() && tip.equals(found.getToolTipText()))
                    .findFirst());
    select(tool, null);
  }

  /** Selects an entry of whichever drop-down list has it. */
  public static void select(String entry) {
    Combo list =
        Ui.awaitPresent(
            "the entry " + entry,
            () ->
                Widgets.reachable(Combo.class)
                    .filter(found -> found.isEnabled() && found.indexOf(entry) >= 0)
                    .findFirst());
    Ui.run(() -> list.select(list.indexOf(entry)));
    select(list, null);
  }

  public static void clickTableRow(String heading, int row) {
    Table table =
        Ui.awaitPresent(
            "a row under " + heading,
            () -> Widgets.table(heading).filter(found -> found.getItemCount() > row));
    Ui.run(() -> table.select(row));
    select(table, Ui.read(() -> table.getItem(row)));
  }

  public static void clickCell(String heading, int row) {
    Table table = Ui.awaitPresent("the column " + heading, () -> Widgets.table(heading));
    Ui.run(
        () -> click(table, table.getItem(row).getBounds(Widgets.headings(table).indexOf(heading))));
  }

  /** Picks a row from a pop-up list, such as that of completion. */
  public static void pick(String start) {
    TableItem row =
        Ui.awaitPresent(
            "the choice " + start,
            () ->
                Widgets.choiceItems().filter(item -> item.getText().startsWith(start)).findFirst());
    Ui.start(
        () -> {
          row.getParent().setSelection(row);
          row.getParent().notifyListeners(SWT.DefaultSelection, new Event());
        });
  }

  /** Clicks the characters of a text at this offset. */
  static void click(StyledText text, int offset) {
    text.setSelection(offset);
    click(text, text.getTextBounds(offset, offset));
  }

  static void click(Control control, Rectangle area) {
    control.setFocus();
    for (int type : List.of(SWT.MouseEnter, SWT.MouseMove, SWT.MouseDown, SWT.MouseUp)) {
      var event = new Event();
      event.button = type == SWT.MouseDown || type == SWT.MouseUp ? 1 : 0;
      event.count = 1;
      event.x = area.x + area.width / 2;
      event.y = area.y + area.height / 2;
      control.notifyListeners(type, event);
    }
  }

  static void select(Widget widget, Widget item) {
    var event = new Event();
    event.item = item;
    Ui.start(() -> widget.notifyListeners(SWT.Selection, event));
  }

  /** Enters a value in the text field, drop-down list or spinner that has this label. */
  public static void fill(String label, String value) {
    Control field =
        Ui.awaitPresent(
            "the field " + label + " to take " + value,
            () -> Widgets.field(label).filter(found -> takes(found, value)));
    Ui.start(() -> enter(field, value));
  }

  private static boolean takes(Control field, String value) {
    boolean fixedChoices = (field.getStyle() & SWT.READ_ONLY) != 0;
    return field.isEnabled()
        && !(field instanceof Combo list && fixedChoices && list.indexOf(value) < 0);
  }

  static void enter(Control field, String value) {
    switch (field) {
      case Text text -> text.setText(value);
      case StyledText text -> text.setText(value);
      case Spinner spinner -> spinner.setSelection(Integer.parseInt(value));
      case Combo list -> list.setText(value);
      case CCombo list -> list.setText(value);
      default -> throw new AssertionError("Nothing can be entered in " + field);
    }
    if (!field.isDisposed() && !(field instanceof Text || field instanceof StyledText)) {
      field.notifyListeners(SWT.Selection, new Event());
    }
  }

  /** Types into the control that has the focus. */
  public static void type(String text) {
    text.chars().forEach(character -> press(SWT.NONE, character == '\n' ? SWT.CR : character));
  }

  /** Presses a key such as {@code "M1+SPACE"}, where M1 is Ctrl, M2 Shift and M3 Alt. */
  public static void press(String keys) {
    try {
      KeyStroke stroke = KeyStroke.getInstance(keys);
      press(stroke.getModifierKeys(), Character.toLowerCase(stroke.getNaturalKey()));
    } catch (ParseException e) {
      throw new IllegalArgumentException(keys, e);
    }
  }

  /** Events pass the display's filters, so key bindings work, whatever the keyboard's layout. */
  private static void press(int modifiers, int key) {
    Control focus =
        Ui.awaitPresent("the focus", () -> Optional.ofNullable(Ui.display().getFocusControl()));
    var event = new Event();
    event.stateMask = modifiers;
    event.keyCode = Character.toLowerCase(key);
    event.character = (key & SWT.KEYCODE_BIT) == 0 ? (char) key : 0;
    Ui.start(() -> focus.notifyListeners(SWT.KeyDown, event));
  }
}
