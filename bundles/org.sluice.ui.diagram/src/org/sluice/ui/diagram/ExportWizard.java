package org.sluice.ui.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Svg;
import org.sluice.flow.scene.Theme;
import org.sluice.ui.diagram.canvas.Png;
import org.sluice.ui.wizards.page.FilePlace;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.NewFile;
import org.sluice.ui.wizards.page.Verdict;

/** Saves a diagram as a picture, in the colours for paper. */
final class ExportWizard extends FileWizard {
  private static final Point SIZE = new Point(680, 260);

  private final Scene scene;
  private final Format format;
  private final FormPage<Place> page;

  enum Format {
    SVG,
    PNG
  }

  private static final class Place extends Form {
    private final FilePlace place;

    Place(Composite parent, IFile drawn, Format format) {
      super(parent, 3);
      place =
          new FilePlace(
              this,
              drawn.getParent(),
              FlowPaths.stem(Path.of(drawn.getName())),
              format.name().toLowerCase(Locale.ROOT));
    }

    @Override
    public Verdict verdict() {
      return place.verdict();
    }
  }

  ExportWizard(Scene scene, IFile drawn, Format format) {
    super("Export " + format);
    this.scene = scene;
    this.format = format;
    this.page =
        addPage(
            "Export " + format,
            "Save the whole diagram as a picture.",
            parent -> new Place(parent, drawn, format));
  }

  @Override
  protected List<NewFile> files() {
    Path path = page.form().place.path();
    return List.of(
        switch (format) {
          case SVG ->
              NewFile.of(path, (out, _) -> out.write(Svg.of(scene, Theme.LIGHT).getBytes(UTF_8)));
          case PNG -> {
            ImageData pixels = Png.paint(scene);
            yield NewFile.of(path, (out, _) -> out.write(Png.encode(pixels)));
          }
        });
  }

  /** The workbench has no viewer for pictures, and would open one as text. */
  @Override
  protected void written(List<NewFile> files) {
    reveal(files.getFirst().path());
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }
}
