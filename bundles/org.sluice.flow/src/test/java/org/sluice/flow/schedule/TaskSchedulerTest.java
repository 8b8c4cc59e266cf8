package org.sluice.flow.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a stand-in for {@code schtasks}, which keeps the task that it is given. */
class TaskSchedulerTest {
  @TempDir Path folder;

  @Test
  void aTaskIsCreatedWithItsPathsIntactAndDeleted() throws Exception {
    Path program =
        Files.writeString(
            folder.resolve("schtasks"),
            """
            #!/bin/sh
            [ "$2 $3" = '/TN \\Sluice\\nightly' ] || exit 9
            case $1 in
              /Create) cp "$5" "$0.task" ;;
              /Query) test -e "$0.task" ;;
              /Delete) rm "$0.task" ;;
            esac
            """);
    assertThat(program.toFile().setExecutable(true)).isTrue();
    var schedules =
        new Schedules(
            Map.of("XDG_CONFIG_HOME", folder.toString()), new TaskScheduler(program.toString()));
    Path task = folder.resolve("schtasks.task");

    schedules.add(
        schedules.draft(
            "nightly",
            program,
            Timetable.parse("daily 02:30"),
            Path.of("/R&D ^ $!/sluice.bat"),
            Map.of()));

    var xml = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(task.toFile());
    assertThat(xml.getElementsByTagName("Arguments").item(0).getTextContent())
        .endsWith(
            "/c \"\"/R&D ^ $!/sluice.bat\" schedule run \""
                + folder
                + "/sluice/schedules/nightly.schedule\"\"");
    assertThat(schedules.list()).extracting(Schedules.Row::state).containsExactly("not run yet");
    schedules.remove("nightly");
    assertThat(task).doesNotExist();
  }
}
