package org.sluice.stores.mongo;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Change;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.Shape;

/** One collection that a run writes, and how each of its sections gets there. */
final class MongoTarget implements RecordTarget {
  private final KnownCollection target;
  private final MongoCommit commit;
  private final List<Route> routes = new ArrayList<>();

  /** Where the sections that write whole documents have theirs. */
  private @Nullable Scratch documents;

  private boolean replaced;

  /**
   * The documents that a section stages.
   *
   * @param columns those of the section that the shape has, by their indexes
   * @param keys how many of the first of them are matched against the target
   */
  private record Route(
      WriteRequest section,
      List<DocumentPath> paths,
      List<Integer> columns,
      int keys,
      Shape.Members shape,
      Scratch scratch) {}

  MongoTarget(KnownCollection target, List<WriteRequest> sections, MongoCommit commit) {
    this.target = target;
    this.commit = commit;
    if (target.isView()) {
      throw new JobFailure(target.name() + ": cannot write: it is a view");
    }
    if (!target.exists()) {
      target.requireValidName();
    }
    replaced =
        !target.exists()
            || sections.stream()
                .anyMatch(section -> section.output().change().mode() == Change.Mode.CREATE);
    for (WriteRequest section : sections) {
      routes.add(route(section, sections.size() == 1));
    }
  }

  @Override
  public Node<Texts> encoder(int section, Scope scope) {
    Route route = routes.get(section);
    var columns = new ArrayList<BsonValues>();
    for (int column : route.columns()) {
      DocumentPath path = route.paths().get(column);
      boolean matched = columns.size() < route.keys();
      columns.add(
          new BsonValues(
              route.section().columns().get(column), target.sample().typeAt(path), matched, scope));
    }
    int id = route.columns().indexOf(route.paths().indexOf(DocumentSample.ID));
    return new DocumentEncoder(
            route.shape(), columns, id, route.section().output().format().nullText())
        .bind(scope);
  }

  @Override
  public void write(int section, Texts records, int row) {
    routes.get(section).scratch().add(records, row);
  }

  @Override
  public void finish() {
    routes.forEach(route -> route.scratch().flush());
  }

  private Route route(WriteRequest section, boolean alone) {
    List<DocumentPath> paths = section.columns().stream().map(this::pathOf).toList();
    Shape.Members shape = Shape.of(section.columns(), paths);
    List<Integer> all = IntStream.range(0, paths.size()).boxed().toList();
    Change.Mode mode = section.output().change().mode();
    if (mode == Change.Mode.UPDATE || mode == Change.Mode.DELETE) {
      Map<Boolean, List<Integer>> byKey =
          all.stream()
              .collect(Collectors.partitioningBy(column -> section.columns().get(column).key()));
      List<Integer> keys = requireNonNull(byKey.get(true));
      return mode == Change.Mode.DELETE
          ? keyed(section, paths, KeyedEdit.Mode.DELETE, keys, List.of())
          : keyed(section, paths, KeyedEdit.Mode.UPDATE, keys, requireNonNull(byKey.get(false)));
    }
    if (!replaced && InPlace.applies(target, section)) {
      var inPlace = new InPlace(target, section, paths);
      inPlace.requireKnownPaths();
      if (inPlace.key().isPresent()) {
        return keyed(
            section,
            paths,
            KeyedEdit.Mode.MASK,
            List.of(inPlace.key().getAsInt()),
            inPlace.changed());
      }
      if (!alone) {
        throw new PlanException(
            section.output().at(),
            "each layout of the job's own source must copy _id unchanged, or state its mode");
      }
      inPlace.requireNothingDropped();
      replaced = true;
    }
    return new Route(section, paths, all, 0, shape, documents());
  }

  private Route keyed(
      WriteRequest section,
      List<DocumentPath> paths,
      KeyedEdit.Mode mode,
      List<Integer> keys,
      List<Integer> values) {
    target.requireExists();
    if (replaced) {
      throw new PlanException(
          section.output().at(),
          target.name() + " cannot be both replaced and changed by its keys");
    }
    if (mode == KeyedEdit.Mode.UPDATE && values.isEmpty()) {
      throw new PlanException(section.output().at(), "/UPDATE needs a field that is not a key");
    }
    List<Integer> columns = Stream.concat(keys.stream(), values.stream()).toList();
    for (int column : columns) {
      if (!MongoSource.isAddressable(paths.get(column))
          || paths.get(column).toString().startsWith("$")) {
        throw new PlanException(
            section.columns().get(column).field().at(),
            "MongoDB cannot match or update a key that is empty, holds a dot or starts with $");
      }
    }
    KeyedEdit edit =
        commit.add(
            new KeyedEdit(
                target,
                commit.newScratch(target),
                mode,
                keys.stream().map(paths::get).toList(),
                values.stream().map(paths::get).toList()));
    return new Route(section, paths, columns, keys.size(), edit.shape(), edit.scratch());
  }

  private Scratch documents() {
    if (documents == null) {
      Scratch scratch = commit.newScratch(target);
      documents =
          replaced
              ? commit.add(Replacement.start(target, scratch)).scratch()
              : commit.add(Insertion.start(target, scratch)).scratch();
    }
    return documents;
  }

  private DocumentPath pathOf(TargetColumn column) {
    if (column.name().indexOf('\0') >= 0) {
      throw new PlanException(column.field().at(), "a key of MongoDB cannot hold a NUL character");
    }
    return target.sample().resolve(column.name());
  }
}
