package org.sluice.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;

/** Bouncy Castle's FF1 on each line of digits, in one loop with one engine. */
public final class BouncyCastleLoop {
  private BouncyCastleLoop() {}

  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    var key = new KeyParameter(HexFormat.of().parseHex(ProtectionRaces.KEY_DIGITS));
    var engine = new FPEFF1Engine();
    engine.init(true, new FPEParameters(key, 10, new byte[0]));
    try (var in = Files.newBufferedReader(Path.of(args[0]), US_ASCII);
        var out = new BufferedOutputStream(Files.newOutputStream(Path.of(args[1])))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        byte[] digits = shifted(line.getBytes(US_ASCII), -'0');
        engine.processBlock(digits, 0, digits.length, digits, 0);
        out.write(shifted(digits, '0'));
        out.write('\n');
      }
    }
    System.out.println(Figures.secondsSince(start));
  }

  private static byte[] shifted(byte[] bytes, int by) {
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (bytes[i] + by);
    }
    return bytes;
  }
}
