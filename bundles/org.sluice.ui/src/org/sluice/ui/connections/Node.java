package org.sluice.ui.connections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdaptable;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.connection.Profile;
import org.sluice.ui.data.TableInput;
import org.sluice.ui.files.WorkspaceFiles;

/** A row of the Connections view. */
sealed interface Node {
  String label();

  /** A row whose children take a while to find. */
  sealed interface Parent extends Node {
    /** Call off the UI thread. */
    List<Node> children();
  }

  /** The user's own connections, then those that projects bring along. */
  record Root() implements Parent {
    @Override
    public String label() {
      return "connections";
    }

    @Override
    public List<Node> children() {
      var children = new ArrayList<Node>(Connection.allOf(UserConnections.REGISTRY.file(), null));
      if (children.isEmpty()) {
        children.add(new Invitation());
      }
      if (!Projects.files().isEmpty()) {
        children.add(new Projects());
      }
      return children;
    }
  }

  /** The connections in the workspace's own files. */
  record Projects() implements Parent {
    @Override
    public String label() {
      return "In projects";
    }

    @Override
    public List<Node> children() {
      var children = new ArrayList<Node>();
      for (IFile file : files()) {
        String folder = file.getParent().getFullPath().makeRelative().toString();
        try {
          WorkspaceFiles.pathOf(file)
              .ifPresent(
                  path -> children.addAll(Connection.allOf(new ConnectionsFile(path), folder)));
        } catch (JobFailure failure) {
          children.add(new Failure(this, String.valueOf(failure.getMessage())));
        }
      }
      return children;
    }

    private static List<IFile> files() {
      return WorkspaceFiles.named(ConnectionsFile.NAME::equals);
    }
  }

  /**
   * A connection, with its schemas or, if it has but one, its tables.
   *
   * @param project the folder in the workspace that has it; null for one of the user's own
   */
  record Connection(ConnectionsFile file, Profile profile, @Nullable String project)
      implements Parent {
    static List<Connection> allOf(ConnectionsFile file, @Nullable String project) {
      return file.profiles().stream()
          .sorted(Comparator.comparing(Profile::name, String.CASE_INSENSITIVE_ORDER))
          .map(profile -> new Connection(file, profile, project))
          .toList();
    }

    @Override
    public String label() {
      return profile.name() + (project == null ? "" : " (" + project + ")");
    }

    @Override
    public List<Node> children() {
      return browse(
          browser -> {
            List<String> schemas = browser.schemas();
            return schemas.size() == 1
                ? tables(browser, schemas.getFirst())
                : schemas.stream().<Node>map(name -> new Schema(this, name)).toList();
          });
    }

    /** As a job beside its file would find it. */
    Endpoint endpoint() {
      return Connections.of(UserConnections.surroundings(file.folder()))
          .resolve(Address.Login.of(profile.name()));
    }

    private List<Node> tables(Browser browser, String schema) {
      return browser.tables(schema).stream().<Node>map(table -> new Table(this, table)).toList();
    }

    private List<Node> browse(Function<Browser, List<Node>> finding) {
      try (Browser browser = StoreCatalog.browse(endpoint())) {
        return finding.apply(browser);
      }
    }
  }

  /** A schema, with its tables. */
  record Schema(Connection connection, String label) implements Parent {
    @Override
    public List<Node> children() {
      return connection.browse(browser -> connection.tables(browser, label));
    }
  }

  /** A table, a view or a collection, with its columns. */
  record Table(Connection connection, Browser.Table table) implements Parent, IAdaptable {
    /** Wizards start on the selected table. */
    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
      return type == TableInput.class ? type.cast(data()) : null;
    }

    @Override
    public String label() {
      return table.name();
    }

    @Override
    public List<Node> children() {
      return connection.browse(
          browser ->
              browser.columns(table).stream()
                  .<Node>map(column -> new Column(this, column))
                  .toList());
    }

    TableInput data() {
      return new TableInput(connection.file().folder(), connection.profile().name(), table);
    }
  }

  /** A column, or a path in documents. */
  record Column(Table table, Browser.Column column) implements Node {
    @Override
    public String label() {
      String type = column.type().declaration();
      return column.name() + (type.isEmpty() ? "" : " : " + type) + (column.key() ? " (key)" : "");
    }
  }

  /** Stands where the first connection will be. */
  record Invitation() implements Node {
    @Override
    public String label() {
      return "Add a connection...";
    }
  }

  /** Says why a row has no children, or none yet. */
  record Remark(Parent parent, String label) implements Node {}

  /** Says why a row's children could not be found. */
  record Failure(Parent parent, String label) implements Node {}
}
