package org.sluice.engine.sink;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.sluice.engine.secret.PrivateFiles;
import org.sluice.engine.source.LocalVolume;

/**
 * A hidden file beside a target. It is locked while its run lives, which is how the next run tells
 * that one was left by a kill.
 */
final class StagingFile implements Closeable {
  private static final int LONGEST_NAME = 48;
  private static final String SUFFIX = ".tmp";

  /** Closing a second channel to one of these would release this process's lock on it. */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel channel;

  private StagingFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** Creates one that only its owner can read, or else one with the usual permissions. */
  static StagingFile beside(Path target, boolean ownerOnly) throws IOException {
    String prefix = hiddenName(target) + "-";
    removeAbandoned(target.resolveSibling(""), prefix);
    while (true) {
      Path path = target.resolveSibling(prefix + unique() + SUFFIX);
      OWN.add(path);
      var file = new StagingFile(path, create(path, ownerOnly));
      file.lock();
      // Another run may have removed it in the moment before the lock.
      if (Files.exists(path)) {
        return file;
      }
      file.close();
    }
  }

  static String unique() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /** The name of a folder that lives as long as this file, should the run want one. */
  static String folderOf(Path file) {
    return file + ".d";
  }

  /** The start of the names of a target's hidden files, short enough for any file system. */
  static String hiddenName(Path target) {
    return hiddenName(String.valueOf(target.getFileName()));
  }

  static String hiddenName(String whole) {
    String name = whole;
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      name =
          name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME))
              + Integer.toHexString(name.hashCode());
    }
    return "." + name + ".sluice";
  }

  Path path() {
    return path;
  }

  FileChannel channel() {
    return channel;
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
    } finally {
      OWN.remove(path);
    }
  }

  private void lock() {
    try {
      channel.lock();
    } catch (IOException _) {
      // A file system without locks lets no other run take one either, so none removes the file.
    }
  }

  private static FileChannel create(Path path, boolean ownerOnly) throws IOException {
    return ownerOnly
        ? PrivateFiles.create(path)
        : FileChannel.open(
            path, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  private static void removeAbandoned(Path folder, String prefix) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        String name = String.valueOf(file.getFileName());
        if (name.startsWith(prefix) && name.endsWith(SUFFIX) && !OWN.contains(file)) {
          removeIfUnlocked(file);
        }
      }
    } catch (IOException | DirectoryIteratorException _) {
      // A folder may be writable and not readable; what is left there does no harm.
    }
  }

  private static void removeIfUnlocked(Path file) {
    try (var channel =
        FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      if (channel.tryLock() != null) {
        removeFolderOf(file);
        Files.delete(file);
      }
    } catch (IOException _) {
      // It is another user's, or has just gone.
    }
  }

  /** In another user's folder, a link could be made to lead the deletion elsewhere. */
  private static void removeFolderOf(Path file) throws IOException {
    Path folder = Path.of(folderOf(file));
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      UserPrincipal user =
          folder
              .getFileSystem()
              .getUserPrincipalLookupService()
              .lookupPrincipalByName(System.getProperty("user.name"));
      if (Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user)) {
        new LocalVolume(folder).delete(folder.toString());
      }
    }
  }
}
