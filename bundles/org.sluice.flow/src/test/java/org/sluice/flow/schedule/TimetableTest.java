package org.sluice.flow.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
  private final ScheduleFile file = new ScheduleFile(Path.of("/s/n.schedule"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Daily  2:30         | daily 02:30      | 30 2 * * *         | T02:30:00
          weekdays 06:00      | weekdays 06:00   | 0 6 * * 1,2,3,4,5  | <Friday/></DaysOfWeek>
          sunday, thu 18:15   | thu,sun 18:15    | 15 18 * * 4,0      | <Thursday/><Sunday/>
          monthly 28 23:59    | monthly 28 23:59 | 59 23 28 * *       | <Day>28</Day>
          every 15 minutes    | every 15 minutes | */15 * * * *       | PT15M
          every 120 minutes   | every 2 hours    | 0 */2 * * *        | PT120M
          every hour          | every hour       | 0 */1 * * *        | PT60M
          """)
  void bothSchedulersGetTheSameTimes(String typed, String text, String cron, String trigger) {
    Timetable timetable = Timetable.parse(typed);
    var schedule =
        new Schedule("n", Path.of("a.flow"), timetable, Path.of("/bin/sluice"), Map.of());

    assertThat(timetable.text()).isEqualTo(text);
    assertThat(Timetable.parse(text)).isEqualTo(timetable);
    assertThat(new Crontab("none").entry(schedule, file))
        .isEqualTo(cron + " /bin/sluice schedule run /s/n.schedule");
    assertThat(new TaskScheduler("none").entry(schedule, file)).contains(trigger);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          daily 24:00      | 00:00 to 23:59
          every 7 minutes  | divide an hour
          every 0 hours    | divide an hour
          every 5 hours    | the hours a day
          monthly 31 01:00 | from 1 to 28
          mo,tue 01:00     | mo is not a day
          * * * * *        | write the times as
          """)
  void timesThatWouldBeUnevenOrUnclearAreRefused(String typed, String reason) {
    assertThatThrownBy(() -> Timetable.parse(typed)).hasMessageContaining(reason);
  }
}
