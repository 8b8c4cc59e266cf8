package org.sluice.ui.run;

import java.io.File;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.debug.ui.console.IConsole;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListenerDelegate;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.files.Editors;

/**
 * Links each {@code path}, {@code path:line} or step's heading that the pattern in {@code
 * plugin.xml} finds.
 */
public final class ConsoleLinks implements IPatternMatchListenerDelegate {
  private static final String HEADING = "== ";
  private static final Pattern PLACE = Pattern.compile("(.+?)(?::(\\d{1,18}))?");

  private @Nullable RunFiles files;

  @Override
  public void matchFound(PatternMatchEvent event) {
    var console = (TextConsole) event.getSource();
    if (files == null) {
      files = new RunFiles(((JobProcess) ((IConsole) console).getProcess()).script());
    }
    try {
      Optional<Link> link =
          linkFor(console.getDocument().get(event.getOffset(), event.getLength()), files);
      if (link.isPresent() && link.get().file().isFile()) {
        console.addHyperlink(link.get(), event.getOffset(), event.getLength());
      }
    } catch (BadLocationException _) {
      // The Console was cleared meanwhile, so there is nothing left to link.
    }
  }

  private static Optional<Link> linkFor(String found, RunFiles files) {
    if (found.startsWith(HEADING)) {
      return files
          .enterStep(found.substring(HEADING.length()))
          .map(script -> new Link(script.toFile(), 0));
    }
    Matcher place = PLACE.matcher(found);
    if (!place.matches()) {
      return Optional.empty();
    }
    long line = place.group(2) == null ? 0 : Long.parseLong(place.group(2));
    return Optional.of(new Link(files.resolve(place.group(1)), line));
  }

  @Override
  public void connect(TextConsole console) {}

  @Override
  public void disconnect() {}

  private record Link(File file, long line) implements IHyperlink {
    @Override
    public void linkActivated() {
      if (line > 0) {
        Editors.openLine(file.toPath(), line);
      } else {
        Editors.open(file.toPath());
      }
    }

    @Override
    public void linkEntered() {}

    @Override
    public void linkExited() {}
  }
}
