package org.sluice.ui.wizards.layout;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Control;
import org.sluice.design.job.FieldValue;

/**
 * The controls for one way to give a field its value.
 *
 * @param missing says what the user has yet to enter
 */
record ValuePane(Control control, Supplier<FieldValue> value, Supplier<Optional<String>> missing) {}
