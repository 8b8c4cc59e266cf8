package org.sluice.ui.wizards.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A file that a wizard writes when it finishes.
 *
 * @param asksFirst whether the user must agree before a file of this name is replaced
 */
public record NewFile(Path path, Content content, boolean asksFirst) {
  /** Runs in the background. It may throw a {@code JobFailure}, whose message the user sees. */
  public interface Content {
    void writeTo(OutputStream out, IProgressMonitor monitor) throws IOException;
  }

  public static NewFile of(Path path, Content content) {
    return new NewFile(path, content, true);
  }

  public static NewFile of(Path path, String text) {
    return of(path, (out, _) -> out.write(text.getBytes(UTF_8)));
  }

  /** The same, as the next version of a file that the user set out to change. */
  public NewFile asUpdate() {
    return new NewFile(path, content, false);
  }
}
