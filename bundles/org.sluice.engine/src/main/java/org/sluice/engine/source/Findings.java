package org.sluice.engine.source;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Trail;

/** Numbered things that a file's reader has met, gathered over the stretches of the file. */
public final class Findings implements Succession.Link {
  private final @Nullable Trail earlier;
  private final BitSet own = new BitSet();
  private boolean asked;

  private record Met(BitSet things) implements Trail {
    @Override
    public Trail after(Trail earlier) {
      var all = (BitSet) things.clone();
      all.or(((Met) earlier).things);
      return new Met(all);
    }
  }

  Findings(Succession succession, String name) {
    this.earlier = succession.earlier(name);
    succession.link(name, this);
  }

  public void add(BitSet met) {
    own.or(met);
  }

  /** Those of the earlier stretches. To ask may cost a second reading of this one. */
  public BitSet earlier() {
    asked = true;
    return earlier instanceof Met met ? (BitSet) met.things().clone() : new BitSet();
  }

  @Override
  public @Nullable Trail trail() {
    return own.isEmpty() ? null : new Met(own);
  }

  @Override
  public boolean needsEarlier() {
    return asked;
  }
}
