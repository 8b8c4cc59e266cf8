package org.sluice.ui.flows.explorer;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.navigator.IDescriptionProvider;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.CommandStep;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.ui.Icon;

/** The words and pictures of a flow's rows. Null leaves anything else to the platform. */
public final class FlowLabels extends LabelProvider implements IDescriptionProvider {
  private final ResourceManager images = new LocalResourceManager(JFaceResources.getResources());

  @Override
  public @Nullable String getText(Object element) {
    return element instanceof FlowNode node ? node.label() : null;
  }

  @Override
  public @Nullable String getDescription(Object element) {
    return getText(element);
  }

  @Override
  public @Nullable Image getImage(Object element) {
    return switch (element instanceof FlowNode node ? node.part().orElse(null) : null) {
      case Batch _ -> own("flow");
      case Flowlet _ -> own("flowlet");
      case JobStep _ -> Icon.SCRIPT.image();
      case SqlStep _ -> Icon.CONNECTION.image();
      case CommandStep _ -> own("command");
      case null, default -> null;
    };
  }

  @Override
  public void dispose() {
    images.dispose();
    super.dispose();
  }

  private Image own(String name) {
    return images.get(
        ImageDescriptor.createFromURL(getClass().getResource("/icons/" + name + ".svg")));
  }
}
