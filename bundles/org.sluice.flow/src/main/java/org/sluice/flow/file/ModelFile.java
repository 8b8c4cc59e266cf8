package org.sluice.flow.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.ClassNotFoundException;
import org.eclipse.emf.ecore.xmi.FeatureNotFoundException;
import org.eclipse.emf.ecore.xmi.IllegalValueException;
import org.eclipse.emf.ecore.xmi.UnresolvedReferenceException;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMLResourceImpl;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.sink.Targets;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/**
 * One kind of EMF model as an XML file, with an element on each line. The root class needs an
 * {@code EInt} attribute named {@code version}. A file that is damaged, or has a newer format, is
 * neither read nor overwritten, and nothing outside a file is ever opened on its word.
 *
 * @param <T> the root's type
 */
public final class ModelFile<T extends EObject> {
  private static final int LARGEST = 16 << 20;

  private final EClass rootClass;
  private final Class<T> type;
  private final String noun;
  private final int version;
  private final Function<T, Optional<String>> damage;

  /**
   * Describes a kind of file.
   *
   * @param noun what messages call it, such as "flow"
   * @param version the format that is written, and the newest that is read
   * @param damage finds what is wrong with a model in ways that its .ecore cannot say
   */
  public ModelFile(
      EClass rootClass,
      Class<T> type,
      String noun,
      int version,
      Function<T, Optional<String>> damage) {
    this.rootClass = rootClass;
    this.type = type;
    this.noun = noun;
    this.version = version;
    this.damage = damage;
  }

  /** The file's model, which belongs to no resource. */
  public T read(Path file) throws ModelFileException {
    try (InputStream in = Files.newInputStream(file)) {
      return parse(in.readNBytes(LARGEST + 1), file.toString());
    } catch (IOException e) {
      throw failure(file, "read", e);
    }
  }

  /** As {@link #read}, for the content of a file with this name. */
  public T parse(byte[] content, String name) throws ModelFileException {
    if (content.length > LARGEST) {
      throw new ModelFileException(name + ": a " + noun + " cannot be larger than 16 MiB");
    }
    T root = load(content, name);
    Optional<String> fault = incompleteness(root).or(() -> damage.apply(root));
    if (fault.isPresent()) {
      throw damaged(name, 0, fault.get());
    }
    return root;
  }

  /**
   * The content of a model's file, in UTF-8. It is read back first, so that nothing is ever saved
   * that would not open.
   */
  public byte[] content(T root, String name) throws ModelFileException {
    T copy = EcoreUtil.copy(root);
    copy.eSet(rootClass.getEStructuralFeature(Screening.VERSION), version);
    XMLResource resource = resource();
    resource.getContents().add(copy);
    var bytes = new ByteArrayOutputStream();
    try {
      resource.save(
          bytes,
          Map.of(
              XMLResource.OPTION_ENCODING,
              UTF_8.name(),
              XMLResource.OPTION_EXTENDED_META_DATA,
              true,
              XMLResource.OPTION_LINE_DELIMITER,
              "\n"));
    } catch (IOException | RuntimeException e) {
      // The latter is how EMF refuses a character that XML cannot hold.
      throw new ModelFileException(name + ": cannot write the " + noun + ": " + e.getMessage());
    }
    parse(bytes.toByteArray(), name);
    return bytes.toByteArray();
  }

  /** Creates the file, or replaces it in one move if {@link #checkReplaceable} lets it. */
  public void write(T root, Path file) throws ModelFileException {
    byte[] content = content(root, file.toString());
    checkReplaceable(file);
    try (var targets = new Targets(Path.of(""), OutputStream.nullOutputStream())) {
      targets.open(file.toString(), Targets.Mode.REPLACE).write(content);
      targets.commit();
    } catch (JobFailure failure) {
      throw new ModelFileException(String.valueOf(failure.getMessage()));
    }
  }

  /**
   * Refuses a file that holds anything but a model that can be read.
   *
   * @return the model that would be replaced
   */
  public Optional<T> checkReplaceable(Path file) throws ModelFileException {
    try {
      return Files.isRegularFile(file) && Files.size(file) > 0
          ? Optional.of(read(file))
          : Optional.empty();
    } catch (ModelFileException refusal) {
      throw new ModelFileException(refusal.getMessage() + "; it is left as it is");
    } catch (IOException e) {
      throw failure(file, "read", e);
    }
  }

  private T load(byte[] content, String name) throws ModelFileException {
    XMLResource resource = resource();
    try {
      Screening.screen(content, rootClass, version);
      resource.load(
          new ByteArrayInputStream(content),
          Map.of(
              XMLResource.OPTION_EXTENDED_META_DATA, true,
              XMLResource.OPTION_DEFER_IDREF_RESOLUTION, true,
              XMLResource.OPTION_USE_PACKAGE_NS_URI_AS_LOCATION, false));
    } catch (Screening.Foreign foreign) {
      throw new ModelFileException(name + ": " + explain(foreign));
    } catch (SAXParseException e) {
      throw damaged(name, e.getLineNumber(), e.getMessage());
    } catch (Resource.IOWrappedException e) {
      throw e.getCause() instanceof XMIException cause
          ? damaged(name, cause.getLine(), explain(cause))
          : damaged(name, 0, e.getMessage());
    } catch (SAXException | IOException | RuntimeException e) {
      // EMF stumbles in many ways over what a model cannot hold.
      throw damaged(name, 0, e.getMessage());
    }
    return type.cast(resource.getContents().remove(0));
  }

  private String explain(Screening.Foreign foreign) {
    return foreign.version == 0
        ? "this is not a " + noun
        : "this %s has format %s, and this version of Sluice reads up to format %s; use a newer Sluice"
            .formatted(noun, foreign.version, version);
  }

  private static @Nullable String explain(XMIException fault) {
    return switch (fault) {
      case FeatureNotFoundException unknown -> "unknown element or attribute " + unknown.getName();
      case ClassNotFoundException unknown -> "unknown type " + unknown.getName();
      case UnresolvedReferenceException lost -> "nothing has the id " + lost.getReference();
      case IllegalValueException wrong -> wrong.getFeature().getName() + " cannot have this value";
      default -> fault.getMessage();
    };
  }

  private static Optional<String> incompleteness(EObject root) {
    var ids = new HashSet<String>();
    for (Iterator<EObject> all = EcoreUtil.getAllContents(List.of(root)); all.hasNext(); ) {
      EObject each = all.next();
      String id = EcoreUtil.getID(each);
      if (id != null && !ids.add(id)) {
        return Optional.of("the id " + id + " is used twice");
      }
      for (EStructuralFeature feature : each.eClass().getEAllStructuralFeatures()) {
        if (feature.isRequired()
            && (feature.isMany() ? !each.eIsSet(feature) : each.eGet(feature) == null)) {
          return Optional.of("one " + each.eClass().getName() + " has no " + feature.getName());
        }
      }
      if (each.eCrossReferences().stream().anyMatch(EObject::eIsProxy)) {
        return Optional.of("one " + each.eClass().getName() + " refers to another file");
      }
    }
    return Optional.empty();
  }

  /** With no resource set, it has no means to open another file. */
  private XMLResource resource() {
    var resource = new XMLResourceImpl(URI.createURI(rootClass.getName()));

    resource.setIntrinsicIDToEObjectMap(new HashMap<>());
    return resource;
  }

  private ModelFileException damaged(String name, int line, @Nullable String reason) {
    String place = line > 0 ? name + ":" + line : name;
    String why = requireNonNullElse(reason, "it cannot be read").replaceFirst("\\.$", "");
    return new ModelFileException(place + ": the " + noun + " is damaged: " + why);
  }

  private static ModelFileException failure(Path file, String action, IOException cause) {
    return new ModelFileException(
        String.valueOf(JobFailure.of(file.toString(), action, cause).getMessage()));
  }
}
