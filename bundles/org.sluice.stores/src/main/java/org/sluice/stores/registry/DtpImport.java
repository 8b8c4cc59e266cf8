package org.sluice.stores.registry;

import java.io.CharConversionException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.registry.Draft.Keeping;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Takes over the connection profiles that the Eclipse Data Tools Platform has exported. */
public final class DtpImport {
  private static final String ROOT = "DataTools.ServerProfiles";
  private static final String DATABASE = "org.eclipse.datatools.connectivity.db.";
  private static final Pattern BUILT_IN =
      Pattern.compile("jdbc:(postgresql|mariadb|mysql|sqlite):");

  private DtpImport() {}

  /**
   * Saves each profile that is new, with its password in the vault.
   *
   * @return for each profile, a sentence on what became of it
   */
  public static List<String> into(Registry registry, Path export) {
    var report = new ArrayList<String>();
    for (Element profile : elements(read(export), "profile")) {
      report.add(add(registry, profile.getAttribute("name").strip(), properties(profile)));
    }
    return report.isEmpty() ? List.of(export.getFileName() + " holds no profiles.") : report;
  }

  private static String add(Registry registry, String name, Map<String, String> properties) {
    String url = first(properties, DATABASE + "URL", "odaURL").strip();
    String password = first(properties, DATABASE + "password", "odaPassword");
    boolean needsJar = url.startsWith("jdbc:") && !BUILT_IN.matcher(url).lookingAt();
    // The list has the separator of the system that wrote it.
    String jar =
        first(properties, "jarList", "odaDriverClassPath")
            .split("(?i)(?<=\\.jar|\\.zip)[;:]", 2)[0];
    String user = first(properties, DATABASE + "username", "odaUser");
    var draft = new Draft(name, url, user, Keeping.VAULT, password, "", needsJar ? jar : "");
    Optional<String> problem =
        draft.problem(registry.file().profiles().stream().map(Profile::name).toList());
    if (problem.isPresent()) {
      return name + " was left out. " + (url.isEmpty() ? "It is not a database." : problem.get());
    }
    registry.save(draft, null);
    return name
        + " was imported."
        + (password.isEmpty() && !user.isEmpty() ? " Edit it to give its password." : "")
        + (needsJar && !new File(jar).isFile() ? " Edit it to choose its driver jar." : "");
  }

  private static String first(Map<String, String> properties, String key, String otherKey) {
    return properties.getOrDefault(key, properties.getOrDefault(otherKey, ""));
  }

  /** Old exports hold them as attributes. */
  private static Map<String, String> properties(Element profile) {
    var properties = new HashMap<String, String>();
    for (String key : profile.getAttribute("keys").split(" ", -1)) {
      properties.put(key, profile.getAttribute("prop_" + key));
    }
    for (Element base : elements(profile, "baseproperties")) {
      for (Element property : elements(base, "property")) {
        properties.put(property.getAttribute("name"), property.getAttribute("value"));
      }
    }
    return properties;
  }

  private static List<Element> elements(Element parent, String name) {
    NodeList found = parent.getElementsByTagName(name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  private static Element read(Path export) {
    String refusal =
        export.getFileName()
            + " is not a plain export of connection profiles. Export them again without encryption.";
    try (InputStream bytes = Files.newInputStream(export)) {
      Element root = parser().parse(bytes).getDocumentElement();
      if (!root.getTagName().equals(ROOT)) {
        throw new JobFailure(refusal);
      }
      return root;
    } catch (SAXException | CharConversionException _) {
      throw new JobFailure(refusal);
    } catch (IOException e) {
      throw JobFailure.of(export.toString(), "read", e);
    }
  }

  private static DocumentBuilder parser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
