package org.sluice.stores.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps passwords out of what is shown. */
public final class Secrets {
  private static final String HIDDEN = "***";
  private static final int SHORT = 4;

  /** A password as a URL's setting, after its user, or in Oracle's {@code user/password@}. */
  private static final Pattern IN_URL =
      Pattern.compile(
          "(?i)(?:(?:password|pwd|secret|token)\\w*\\s*=|token:)(\\{(?:[^}]|}})*+}|[^&;]+)"
              + "|://[^/:@?;]*:([^?;]+)@"
              + "|jdbc:oracle:\\w+:[^/@]+/(.+)@");

  private Secrets() {}

  /** A URL that can be shown. */
  public static String strip(String url) {
    return strip(url, url, null);
  }

  /** A text as one line, without a password, nor any that a URL holds. */
  public static String strip(String text, String url, @Nullable String password) {
    String safe = text;
    for (String secret : secrets(url, password)) {
      // A short one would be given away by the words from which it went missing.
      String edge = secret.length() < SHORT ? "[\\p{L}\\p{N}]" : "(?!)";
      safe =
          safe.replaceAll("(?<!" + edge + ")" + Pattern.quote(secret) + "(?!" + edge + ")", HIDDEN);
    }

    return safe.strip().replaceAll("\\s*\\R\\s*", " ");
  }

  /** Whether a URL holds a password, and so should not be kept in a project. */
  public static boolean isIn(String url) {
    return IN_URL.matcher(url).find();
  }

  /** The longest first, as one may be a part of another. */
  private static List<String> secrets(String url, @Nullable String password) {
    var secrets = new ArrayList<>(List.of(requireNonNullElse(password, "")));
    for (Matcher found = IN_URL.matcher(url); found.find(); ) {
      for (int group = 1; group <= found.groupCount(); group++) {
        String secret = requireNonNullElse(found.group(group), "");
        secrets.add(secret);
        secrets.add(decoded(secret));
      }
    }
    secrets.removeIf(String::isEmpty);
    secrets.sort(Comparator.comparingInt(String::length).reversed());
    return secrets;
  }

  private static String decoded(String secret) {
    try {
      return URLDecoder.decode(secret, UTF_8);
    } catch (IllegalArgumentException _) {
      return secret;
    }
  }
}
