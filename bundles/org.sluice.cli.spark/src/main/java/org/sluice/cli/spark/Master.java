package org.sluice.cli.spark;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.regex.Pattern;
import org.sluice.engine.failure.JobFailure;

/** What gives a run its executors, by the URL that Spark knows it by. */
record Master(String url) {
  private static final String STANDALONE = "spark://";
  private static final Pattern ADDRESS = Pattern.compile("([^,/]+):(\\d{1,5})");
  private static final int PATIENCE_MILLISECONDS = 10_000;
  private static final int LAST_PORT = 65_535;

  /** Whether the tasks run as threads of the driver. */
  boolean isInProcess() {
    return url.equals("local") || url.startsWith("local[");
  }

  /** Whether nothing outside this machine has to reach the driver. */
  boolean isLoopback() {
    List<InetSocketAddress> addresses = addresses();
    return addresses.isEmpty()
        ? url.startsWith("local")
        : addresses.stream()
            .allMatch(each -> !each.isUnresolved() && each.getAddress().isLoopbackAddress());
  }

  /** Spark would try for a minute, and then fail in words that do not name the cause. */
  void requireAnswer() {
    JobFailure failure = null;
    for (InetSocketAddress address : addresses()) {
      try (var socket = new Socket()) {
        socket.connect(address, PATIENCE_MILLISECONDS);
        return;
      } catch (IOException e) {
        String reason = address.isUnresolved() ? "unknown host" : e.getMessage();
        failure = new JobFailure(url + ": cannot reach the master: " + reason);
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  /** Those of a standalone master and its standbys; none for another kind. */
  private List<InetSocketAddress> addresses() {
    return ADDRESS
        .matcher(url.startsWith(STANDALONE) ? url : "")
        .results()
        .map(found -> address(found.group(1), Integer.parseInt(found.group(2))))
        .toList();
  }

  private InetSocketAddress address(String host, int port) {
    if (port > LAST_PORT) {
      throw new JobFailure(url + ": there is no port " + port);
    }
    return new InetSocketAddress(host, port);
  }
}
