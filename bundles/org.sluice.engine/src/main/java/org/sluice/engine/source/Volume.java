package org.sluice.engine.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** A file system, whose files are named as a script names them. Any thread may call it. */
public interface Volume {
  /** One name in a folder. */
  record Entry(String name, boolean isFolder, long size) {}

  /**
   * A file to read, which must be there.
   *
   * @throws org.sluice.engine.failure.JobFailure if it is not
   */
  ByteSource file(String name);

  /** The same for all the spellings of a name. */
  String identity(String name) throws IOException;

  boolean exists(String name) throws IOException;

  boolean isFolder(String name) throws IOException;

  /** The names that match a glob; none if there is no such folder. */
  List<Entry> list(String folder, String glob) throws IOException;

  InputStream open(String name) throws IOException;

  /** A new file, in a folder that must be there. */
  OutputStream create(String name, boolean ownerOnly) throws IOException;

  void createFolder(String name, boolean ownerOnly) throws IOException;

  /** Renames a file or a folder to a name that is free. */
  void move(String from, String to) throws IOException;

  /** Deletes a file, or a folder with all that it holds, if it is there. */
  void delete(String name) throws IOException;

  /** Gives a file or a folder the permissions of the one that it will replace. */
  void copyPermissions(String from, String to) throws IOException;
}
