package org.sluice.ui.welcome;

import static java.util.Objects.requireNonNull;
import static org.eclipse.jface.widgets.WidgetFactory.button;
import static org.eclipse.jface.widgets.WidgetFactory.composite;
import static org.eclipse.jface.widgets.WidgetFactory.label;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Icon;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.connections.ConnectionActions;
import org.sluice.ui.files.ReadOnlyEditor;
import org.sluice.ui.run.RunConfigurations;

/** The first thing that a new user sees: a few ways to begin. */
public final class WelcomePage extends ReadOnlyEditor {
  private static final String ID = "org.sluice.ui.welcome";

  private @Nullable Composite choices;

  public static void open(IWorkbenchPage page) {
    try {
      page.openEditor(WelcomeInput.INSTANCE, ID);
    } catch (PartInitException e) {
      Tasks.showFailure("Welcome", e);
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    var scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
    Composite page =
        composite(SWT.NONE).layout(GridLayoutFactory.swtDefaults().create()).create(scroller);
    Composite column =
        composite(SWT.NONE)
            .layout(GridLayoutFactory.swtDefaults().spacing(0, 14).create())
            .layoutData(
                GridDataFactory.swtDefaults()
                    .align(SWT.CENTER, SWT.CENTER)
                    .grab(true, true)
                    .create())
            .create(page);
    createHeading(column);
    choices = createChoices(column);
    scroller.setContent(page);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setMinSize(page.computeSize(SWT.DEFAULT, SWT.DEFAULT));
  }

  private static void createHeading(Composite parent) {
    Composite heading = twoColumns(parent, 2);
    Font large =
        new LocalResourceManager(JFaceResources.getResources(), heading)
            .create(
                FontDescriptor.createFrom(parent.getFont()).increaseHeight(10).setStyle(SWT.BOLD));
    label(SWT.NONE)
        .image(Icon.LOGO.image())
        .layoutData(GridDataFactory.swtDefaults().span(1, 2).create())
        .create(heading);
    label(SWT.NONE).text("Welcome to Sluice").font(large).create(heading);
    label(SWT.NONE).text("Sort and mask data, and see the result while you type.").create(heading);
  }

  private Composite createChoices(Composite parent) {
    Composite list = twoColumns(parent, 4);
    var images = new LocalResourceManager(JFaceResources.getResources(), list);
    for (IWizardDescriptor wizard : Wizards.primary()) {
      addChoice(
          list,
          images.create(wizard.getImageDescriptor()),
          wizard.getLabel(),
          wizard.getDescription(),
          () -> Wizards.open(wizard));
    }
    addChoice(
        list,
        Icon.RUN.image(),
        "Run an example",
        "Sorts patient records and masks their card numbers.",
        () -> Examples.open(RunConfigurations::run));
    addChoice(
        list,
        Icon.SCRIPT.image(),
        "Open the examples",
        "Your own copy of them, to read and to change.",
        () -> Examples.open(_ -> {}));

    addChoice(
        list,
        Icon.CONNECTION.image(),
        "Add a connection",
        "To a SQL database or to MongoDB.",
        ConnectionActions::add);

    return list;
  }

  private static Composite twoColumns(Composite parent, int rowSpacing) {
    return composite(SWT.NONE)
        .layout(GridLayoutFactory.fillDefaults().numColumns(2).spacing(16, rowSpacing).create())
        .create(parent);
  }

  private static void addChoice(
      Composite list, Image icon, String name, String explanation, Runnable action) {
    button(SWT.PUSH | SWT.LEFT)
        .text(name)
        .image(icon)
        .layoutData(GridDataFactory.fillDefaults().create())
        .onSelect(_ -> action.run())
        .create(list);
    label(SWT.NONE).text(explanation).create(list);
  }

  @Override
  public void setFocus() {
    requireNonNull(choices).setFocus();
  }
}
