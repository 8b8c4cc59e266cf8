package org.sluice.ui.run;

import java.io.File;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.debug.ui.console.IConsole;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListenerDelegate;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.sluice.ui.files.Editors;

/** Links each {@code path} or {@code path:line} that the pattern in {@code plugin.xml} finds. */
public final class ConsoleLinks implements IPatternMatchListenerDelegate {
  private static final Pattern PLACE = Pattern.compile("(.+?)(?::(\\d{1,18}))?");

  @Override
  public void matchFound(PatternMatchEvent event) {
    var console = (TextConsole) event.getSource();
    var job = (JobProcess) ((IConsole) console).getProcess();
    try {
      Matcher place =
          PLACE.matcher(console.getDocument().get(event.getOffset(), event.getLength()));
      if (place.matches()) {
        File file = job.resolve(place.group(1));
        long line = place.group(2) == null ? 0 : Long.parseLong(place.group(2));
        if (file.isFile()) {
          console.addHyperlink(new Link(file, line), event.getOffset(), event.getLength());
        }
      }
    } catch (BadLocationException _) {
      // The Console was cleared meanwhile, so there is nothing left to link.
    }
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
