package org.sluice.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A running {@code stand-in.py}. It sends its call, and then serves requests: a descriptor, a
 * length, and the bytes if they are to be written. It answers with a length, and those it has read.
 */
final class Caller {
  private static final int EXIT = 3;

  private final DataInputStream answers;
  private final DataOutputStream requests;
  private final String folder;
  private final List<String> arguments;
  private final Map<String, String> environment = new HashMap<>();

  Caller(SocketChannel channel) throws IOException {
    answers = new DataInputStream(Channels.newInputStream(channel));
    requests = new DataOutputStream(Channels.newOutputStream(channel));
    folder = words().getFirst();
    arguments = words();
    for (String variable : words()) {
      String[] nameAndValue = variable.split("=", 2);
      environment.put(nameAndValue[0], nameAndValue[1]);
    }
  }

  private List<String> words() throws IOException {
    return List.of(new String(answer(), UTF_8).split("\0", -1));
  }

  String folder() {
    return folder;
  }

  List<String> arguments() {
    return arguments;
  }

  Map<String, String> environment() {
    return environment;
  }

  InputStream standardInput() {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] into, int start, int length) throws IOException {
        byte[] read = ask(0, length);
        System.arraycopy(read, 0, into, start, read.length);
        return read.length == 0 && length > 0 ? -1 : read.length;
      }
    };
  }

  OutputStream standardOutput() {
    return new Descriptor(1);
  }

  OutputStream standardError() {
    return new Descriptor(2);
  }

  synchronized void exit(int status) throws IOException {
    request(EXIT, status);
  }

  private synchronized byte[] ask(int descriptor, int length) throws IOException {
    request(descriptor, length);
    return answer();
  }

  private void request(int descriptor, int length) throws IOException {
    requests.writeLong((long) descriptor << Integer.SIZE | length);
  }

  private byte[] answer() throws IOException {
    return answers.readNBytes(answers.readInt());
  }

  private final class Descriptor extends OutputStream {
    private final int number;

    Descriptor(int number) {
      this.number = number;
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one});
    }

    /** The answer is the system's words for a failure, if there was one. */
    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      synchronized (Caller.this) {
        request(number, length);
        requests.write(bytes, start, length);
        byte[] failure = answer();
        if (failure.length > 0) {
          throw new IOException(new String(failure, UTF_8));
        }
      }
    }
  }
}
