package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs on a real file system of 1 MiB, which is mounted for their process alone. */
class FullDiskTest {
  private Shell shell;

  @BeforeEach
  void writeInput(@TempDir Path folder) throws Exception {
    Product.install();
    shell = new Shell(folder);
    assumeTrue(
        shell.run("unshare -rm mount -t tmpfs small .").status() == 0,
        "this system lets no process mount a file system of its own");
    shell.run("mkdir small && seq 1000000 > in.txt").assertStatus(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/APPEND"})
  void aFullTargetDiskChangesNoTarget(String mode) throws Exception {
    shell.file("job.scl", "/INFILE=in.txt /OUTFILE=other.txt /OUTFILE=small/out.txt " + mode);

    Outcome outcome =
        onSmallDisk(
            "echo old | tee other.txt > small/out.txt", "", "cat other.txt small/*; ls -A small");

    assertThat(outcome.err()).contains("small/out.txt: cannot write: No space left");
    assertThat(outcome.out()).isEqualTo("1\nold\nold\nout.txt\n");
  }

  @Test
  void aFullDiskLeavesASqliteTableAsItWas() throws Exception {
    shell.file(
        "job.scl", "/INFILE=$IN /FIELD=(n, POS=1, SEP=\",\") /OUTFILE=\"t;DSN=db;\" /CREATE");
    shell.file("list.scl", "/INFILE=\"t;DSN=db;\" /FIELD=(n) /OUTFILE=stdout");
    String load =
        "export SLUICE_DSN_DB=jdbc:sqlite:small/a.db; echo old | IN=stdin \"$SLUICE\" run job.scl";

    Outcome outcome = onSmallDisk(load, "-D IN=in.txt", "\"$SLUICE\" run list.scl; ls -A small");

    assertThat(outcome.err()).contains("disk is full");
    assertThat(outcome.out()).isEqualTo("1\nold\na.db\n");
  }

  @Test
  void aFullTempDiskIsNamedAndLeftEmpty() throws Exception {
    shell.file("job.scl", "/INFILE=in.txt /OUTFILE=out.txt");

    Outcome outcome =
        onSmallDisk("echo old > out.txt", "--memory 2m --temp small", "cat out.txt; ls -A small");

    assertThat(outcome.err()).contains("No space left", "--temp");
    assertThat(outcome.out()).isEqualTo("1\nold\n");
  }

  /** Prints the job's status, and then what the last commands print. */
  private Outcome onSmallDisk(String before, String options, String after) throws Exception {
    String steps =
        """
        mount -t tmpfs -o size=1m small small
        %s
        "$SLUICE" run job.scl %s
        echo $?
        %s
        """;
    return shell
        .file("steps.sh", steps.formatted(before, options, after))
        .run("unshare -rm bash steps.sh");
  }
}
