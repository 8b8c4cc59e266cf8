package org.sluice.cli.lsp;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.lang.source.SourceText;

/** The editor's view of the files: its unsaved text where it has one open, else the disk. */
final class OpenScripts implements Workspace {
  private final Map<Path, Document> open = new ConcurrentHashMap<>();
  private final List<Path> projects = new CopyOnWriteArrayList<>();

  void addProject(String uri) {
    projects.add(path(uri));
  }

  void put(String uri, String text) {
    Path file = path(uri);
    open.put(file, new Document(uri, new SourceText(file, text)));
  }

  void close(String uri) {
    open.remove(path(uri));
  }

  List<Document> all() {
    return List.copyOf(open.values());
  }

  boolean isCurrent(Document script) {
    return script.equals(open.get(script.file()));
  }

  Document get(TextDocumentIdentifier document) {
    return get(path(document.getUri()));
  }

  Document get(Path file) {
    Document script = open.get(file.normalize());
    if (script != null) {
      return script;
    }
    try {
      return new Document(file.normalize().toUri().toString(), new SourceText(file, read(file)));
    } catch (IOException e) {
      throw refusal(ScriptFiles.explain(file, e));
    }
  }

  /** An answer that the editor shows to its user. */
  static ResponseErrorException refusal(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, message, null));
  }

  @Override
  public String read(Path file) throws IOException {
    Document script = open.get(file.normalize());
    // An editor does not count a byte-order mark when it applies our edits to a closed file.
    return script != null ? script.text() : DISK.read(file).replaceFirst("^\\x{FEFF}", "");
  }

  @Override
  public List<Path> jobs(Path near) {
    Path folder = requireNonNullElse(near.getParent(), near);
    return Workspace.jobsUnder(
        projects.stream().filter(near::startsWith).findFirst().orElse(folder));
  }

  /** A buffer that was never saved gets a made-up name in the working directory. */
  private static Path path(String uri) {
    return uri.startsWith("file:")
        ? Path.of(URI.create(URI.create(uri.replace(" ", "%20")).toASCIIString())).normalize()
        : Path.of(uri.replaceAll("[^\\w.-]", "_")).toAbsolutePath();
  }
}
