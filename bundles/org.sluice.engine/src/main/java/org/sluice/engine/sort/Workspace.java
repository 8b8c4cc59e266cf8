package org.sluice.engine.sort;

/** What one thread sorts with. It lasts from round to round, so that spilling leaves no garbage. */
final class Workspace {
  final Stripe.Scratch scratch = new Stripe.Scratch();
  final RadixSort sort = new RadixSort();
  private final Part part = new Part();

  /** Sorts the entries that were added, whose keys share so many first bytes. */
  Part sorted(byte[][] buffers, int depth) {
    sort.sort(depth);
    part.gather(buffers, sort);
    return part;
  }
}
