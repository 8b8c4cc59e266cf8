package org.sluice.ui.wizards.page;

import java.util.List;
import org.eclipse.jface.fieldassist.AutoCompleteField;
import org.eclipse.jface.fieldassist.ComboContentAdapter;
import org.eclipse.swt.widgets.Combo;

/** Offers names in a combo box. Of very many, those past its list are offered as one types. */
public final class NameList {
  /** A native list of a thousand entries takes most of a second to fill. */
  private static final int MOST_LISTED = 100;

  private final Combo box;
  private final AutoCompleteField completion;

  /** The box must accept typing. */
  public NameList(Combo box) {
    this.box = box;
    completion = new AutoCompleteField(box, new ComboContentAdapter());
  }

  /** Keeps what the user has typed. */
  public void offer(List<String> names) {
    String typed = box.getText();
    box.setItems(names.stream().limit(MOST_LISTED).toArray(String[]::new));
    box.setText(typed);
    completion.setProposals(
        names.size() > MOST_LISTED ? names.toArray(String[]::new) : new String[0]);
  }
}
