package org.sluice.ui.editor;

import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.OutlineNode;
import org.sluice.ui.Icon;

/** Presents an array of {@link OutlineNode} to a tree. */
final class OutlineContent extends LabelProvider
    implements ITreeContentProvider, IStyledLabelProvider {
  @Override
  public Object[] getElements(Object sections) {
    return (Object[]) sections;
  }

  @Override
  public Object[] getChildren(Object node) {
    return ((OutlineNode) node).children().toArray();
  }

  @Override
  public boolean hasChildren(Object node) {
    return !((OutlineNode) node).children().isEmpty();
  }

  @Override
  public @Nullable Object getParent(Object node) {
    return null;
  }

  @Override
  public StyledString getStyledText(Object element) {
    var node = (OutlineNode) element;
    return new StyledString(node.label())
        .append("  " + node.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public Image getImage(Object node) {
    Icon icon =
        switch (((OutlineNode) node).kind()) {
          case INPUT -> Icon.SOURCE;
          case OUTPUT -> Icon.TARGET;
          case ACTION, KEY -> Icon.ACTION;
          case FIELD -> Icon.FIELD;
          case FILTER, CONDITION -> Icon.FILTER;
          case RECORD, INCLUDE -> Icon.LAYOUT;
          case SETTING -> Icon.STATEMENT;
        };
    return icon.image();
  }
}
