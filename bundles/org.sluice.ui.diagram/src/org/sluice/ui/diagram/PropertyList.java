package org.sluice.ui.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.ui.views.properties.ComboBoxPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertySheetEntry;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.eclipse.ui.views.properties.IPropertySource;
import org.eclipse.ui.views.properties.PropertyDescriptor;
import org.eclipse.ui.views.properties.PropertySheetPage;
import org.eclipse.ui.views.properties.PropertySheetSorter;
import org.eclipse.ui.views.properties.TextPropertyDescriptor;
import org.jspecify.annotations.Nullable;

/** What the Properties view shows of a selected part, and how it changes it. */
public final class PropertyList implements IPropertySource, IAdaptable {
  private static final List<String> NO_AND_YES = List.of("No", "Yes");

  private final Object subject;
  private final List<Entry> entries = new ArrayList<>();

  private record Entry(
      PropertyDescriptor descriptor, Supplier<Object> value, Consumer<Object> change) {}

  /** Commands that act on the selection find the subject by adapting it. */
  public PropertyList(Object subject) {
    this.subject = subject;
  }

  /** A property that cannot be changed here. It is left out if it is empty. */
  public PropertyList fact(String name, String value) {
    return value.isEmpty()
        ? this
        : add(new PropertyDescriptor(entries.size(), name), () -> value, _ -> {});
  }

  public PropertyList text(String name, Supplier<String> value, Consumer<String> change) {
    return add(
        new TextPropertyDescriptor(entries.size(), name),
        value::get,
        text -> change.accept((String) text));
  }

  public PropertyList choice(
      String name, List<String> choices, Supplier<String> value, Consumer<String> change) {
    return add(
        new ComboBoxPropertyDescriptor(entries.size(), name, choices.toArray(String[]::new)),
        () -> Math.max(0, choices.indexOf(value.get())),
        index -> {
          if ((int) index >= 0) {
            change.accept(choices.get((int) index));
          }
        });
  }

  public PropertyList flag(String name, BooleanSupplier value, Consumer<Boolean> change) {
    return choice(
        name,
        NO_AND_YES,
        () -> NO_AND_YES.get(value.getAsBoolean() ? 1 : 0),
        answer -> change.accept(answer.equals(NO_AND_YES.getLast())));
  }

  /** The view's page, which keeps properties in the order in which they were added. */
  static IPropertySheetPage page() {
    return new PropertySheetPage() {
      {
        setSorter(
            new PropertySheetSorter() {
              @Override
              public int compare(IPropertySheetEntry first, IPropertySheetEntry second) {
                return 0;
              }
            });
      }
    };
  }

  private PropertyList add(
      PropertyDescriptor descriptor, Supplier<Object> value, Consumer<Object> change) {
    entries.add(new Entry(descriptor, value, change));
    return this;
  }

  @Override
  public IPropertyDescriptor[] getPropertyDescriptors() {
    return entries.stream().map(Entry::descriptor).toArray(IPropertyDescriptor[]::new);
  }

  @Override
  public Object getPropertyValue(Object id) {
    return entries.get((int) id).value().get();
  }

  @Override
  public void setPropertyValue(Object id, Object value) {
    entries.get((int) id).change().accept(value);
  }

  @Override
  public Object getEditableValue() {
    return this;
  }

  @Override
  public boolean isPropertySet(Object id) {
    return false;
  }

  @Override
  public void resetPropertyValue(Object id) {
    // No property has a default to go back to, so the view never offers this.
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    return type.isInstance(subject) ? type.cast(subject) : null;
  }
}
