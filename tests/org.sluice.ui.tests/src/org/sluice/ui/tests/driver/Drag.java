package org.sluice.ui.tests.driver;

import java.lang.reflect.Constructor;
import java.util.List;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Widget;

/** Sends the events of a drag and drop, as no toolkit lets a program make the real gesture. */
public final class Drag {
  private final Event event;

  /** SWT's listeners accept only its own class of event, which it does not publish. */
  private Drag() throws ReflectiveOperationException {
    Constructor<?> maker =
        DND.class
            .getClassLoader()
            .loadClass("org.eclipse.swt.dnd.DNDEvent")
            .getDeclaredConstructor();
    maker.setAccessible(true);
    event = (Event) maker.newInstance();
  }

  /** Drags the selection of one control to the top of an area of another. Returns what was done. */
  public static int between(Control from, Control to, Widget item, Rectangle area)
      throws ReflectiveOperationException {
    var source = (DragSource) from.getData(DND.DRAG_SOURCE_KEY);
    var target = (DropTarget) to.getData(DND.DROP_TARGET_KEY);
    var drag = new Drag();
    TransferData[] types = source.getTransfer()[0].getSupportedTypes();
    drag.set("dataTypes", types);
    drag.set("dataType", types[0]);
    drag.set("operations", source.getStyle());
    drag.event.doit = true;
    source.notifyListeners(DND.DragStart, drag.event);
    source.notifyListeners(DND.DragSetData, drag.event);

    Point place = to.toDisplay(area.x + 1, area.y + 1);
    drag.event.x = place.x;
    drag.event.y = place.y;
    drag.event.item = item;
    drag.event.detail = (source.getStyle() & DND.DROP_MOVE) != 0 ? DND.DROP_MOVE : DND.DROP_COPY;
    for (int type : List.of(DND.DragEnter, DND.DragOver, DND.DropAccept, DND.Drop)) {
      target.notifyListeners(type, drag.event);
    }
    source.notifyListeners(DND.DragEnd, drag.event);
    return drag.event.detail;
  }

  private void set(String name, Object value) throws ReflectiveOperationException {
    java.lang.reflect.Field field = event.getClass().getDeclaredField(name);
    field.setAccessible(true);
    field.set(event, value);
  }
}
