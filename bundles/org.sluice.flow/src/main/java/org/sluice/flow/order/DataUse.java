package org.sluice.flow.order;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.source.Sources;

/**
 * The files and tables that a job reads and writes, as its script names them.
 *
 * @param reads sources, sets and lookup tables
 * @param writes targets and reject files
 */
public record DataUse(List<Place> reads, List<Place> writes) {
  public DataUse {
    reads = List.copyOf(reads);
    writes = List.copyOf(writes);
  }

  /** Where data is kept. */
  public sealed interface Place {
    /** Whether reading this would find what was written to another place. */
    boolean covers(Place written);
  }

  /** An absolute path, which may hold wildcards. */
  public record InFile(String path) implements Place {
    /** A file as a script in a folder names it. */
    public static InFile of(Path folder, String name) {
      // Windows has no paths with wildcards, so they pass as characters that no name holds.
      String tame = name.replace('*', '\uE000').replace('?', '\uE001');
      String whole = Sources.resolve(folder, tame).toAbsolutePath().normalize().toString();
      return new InFile(whole.replace('\uE000', '*').replace('\uE001', '?'));
    }

    @Override
    public boolean covers(Place written) {
      if (!(written instanceof InFile(String other))) {
        return false;
      }
      return Sources.hasWildcard(path)
          ? other.matches(
              Pattern.quote(path).replace("*", "\\E[^/\\\\]*\\Q").replace("?", "\\E[^/\\\\]\\Q"))
          : path.equals(other);
    }
  }

  /** A table or a collection. */
  public record InTable(Address.Table table) implements Place {
    @Override
    public boolean covers(Place written) {
      return written instanceof InTable(Address.Table other)
          && table.name().equalsIgnoreCase(other.name())
          && database(table).equalsIgnoreCase(database(other));
    }

    private static String database(Address.Table table) {
      return requireNonNullElse(table.login().dsn(), String.valueOf(table.login().url()));
    }
  }

  /** Of a compiled job whose relative paths start in a folder. */
  public static DataUse of(Job job, Path folder) {
    var reads = new ArrayList<Place>();
    var writes = new ArrayList<Place>();
    for (Input input : job.inputs()) {
      if (input.store() != StoreKind.RANDOM) {
        input.addresses().forEach(address -> placeOf(address, folder).ifPresent(reads::add));
      }
    }
    for (SetSource set : setsOf(job)) {
      switch (set) {
        case SetSource.File(String name) -> reads.add(InFile.of(folder, name));
        case SetSource.Table table -> reads.add(new InTable(table.address()));
        case SetSource.Inline _ -> {}
      }
    }
    job.outputs().forEach(output -> placeOf(output.address(), folder).ifPresent(writes::add));
    job.rejects().forEach(rejects -> writes.add(InFile.of(folder, rejects.path())));
    return new DataUse(reads, writes);
  }

  /** The place of an address; none for a standard stream. */
  public static Optional<Place> placeOf(Address address, Path folder) {
    return switch (address) {
      case Address.Table table -> Optional.of(new InTable(table));
      case Address.File(String name, _) ->
          name.equals(Input.STANDARD_INPUT) || name.equals(Output.STANDARD_OUTPUT)
              ? Optional.empty()
              : Optional.of(InFile.of(folder, name));
    };
  }

  /** The sets that a job's fields draw from or look into. */
  public static List<SetSource> setsOf(Job job) {
    var sets = new LinkedHashSet<SetSource>();
    for (Field field : job.fields()) {
      if (field.source() instanceof Source.Derived(Expr.Draw draw, _, _)) {
        sets.add(draw.set());
      }
    }
    job.expressions().forEach(expr -> expr.visit(part -> pseudonymsOf(part).ifPresent(sets::add)));
    return List.copyOf(sets);
  }

  private static Optional<SetSource> pseudonymsOf(Expr expr) {
    return expr instanceof Expr.Call call
            && call.function().startsWith("pseudonym")
            && call.arguments().get(1) instanceof Expr.Literal source
            && FakeKind.named(source.text()).isEmpty()
        ? Optional.of(new SetSource.File(source.text().replace('\\', '/')))
        : Optional.empty();
  }

  /** Whether another job reads anything that this one writes. */
  public boolean feeds(DataUse other) {
    return other.reads.stream().anyMatch(read -> writes.stream().anyMatch(read::covers));
  }
}
