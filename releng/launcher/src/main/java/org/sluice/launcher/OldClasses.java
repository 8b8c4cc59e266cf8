package org.sluice.launcher;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/**
 * The AOT cache leaves out classes compiled for Java 5 or older, as picocli's and ANTLR's are,
 * because they lack stack maps. Loading those from the jar adds a quarter to a short job's time.
 */
final class OldClasses {
  private static final ClassTransform TO_JAVA_6 =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen(ClassTransform.endHandler(end -> end.withVersion(ClassFile.JAVA_6_VERSION, 0)));

  private OldClasses() {}

  /** Copies a jar, giving its old classes stack maps and changing nothing else about them. */
  static void copyUpgraded(Path jar, Path copy) throws IOException {
    Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING);
    try (var classes = new URLClassLoader(new URL[] {jar.toUri().toURL()});
        FileSystem zip = FileSystems.newFileSystem(copy);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      var hierarchy = ClassHierarchyResolver.ofResourceParsing(classes).cached();
      ClassFile format = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
      for (Path entry : entries.filter(each -> each.toString().endsWith(".class")).toList()) {
        ClassModel model = format.parse(entry);
        if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
          Files.write(entry, format.transformClass(model, TO_JAVA_6));
        }
      }
    }
  }
}
