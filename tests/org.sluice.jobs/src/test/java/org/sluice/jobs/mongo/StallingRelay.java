package org.sluice.jobs.mongo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Passes bytes to a local port and back until a word goes by, and then keeps silent. */
final class StallingRelay implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final String word;
  private volatile boolean stalled;

  StallingRelay(int port, String word) throws IOException {
    this.word = word;
    Thread.startVirtualThread(() -> accept(port));
  }

  int port() {
    return listener.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void accept(int port) {
    try {
      while (true) {
        Socket client = listener.accept();
        var server = new Socket(InetAddress.getLoopbackAddress(), port);
        Thread.startVirtualThread(() -> pass(client, server));
        Thread.startVirtualThread(() -> pass(server, client));
      }
    } catch (IOException _) {
      // The relay was closed.
    }
  }

  private void pass(Socket from, Socket to) {
    byte[] bytes = new byte[1 << 16];
    try (to;
        InputStream in = from.getInputStream()) {
      for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
        if (new String(bytes, 0, count, ISO_8859_1).contains(word)) {
          stalled = true;
        }
        if (!stalled) {
          to.getOutputStream().write(bytes, 0, count);
        }
      }
    } catch (IOException _) {
      // One side has hung up.
    }
  }
}
