package org.sluice.design.risk;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.sluice.design.profile.Bar;
import org.sluice.design.profile.Figures;

/**
 * How well records hide among their like. A class is the records that agree in every
 * quasi-identifier.
 *
 * @param k the size of the smallest class; 0 if there are no records
 * @param l the fewest different sensitive values in a class, NULL aside; null if none was named
 * @param sizes the classes by their size, from 1 up to the largest
 */
public record Risk(long records, long classes, long k, @Nullable Long l, List<Sizes> sizes) {
  public Risk {
    sizes = List.copyOf(sizes);
  }

  /** The classes of the sizes from one to another, both included, and the records in them. */
  public record Sizes(long from, long to, long classes, long records) {
    public String label() {
      return Figures.count(from) + (from == to ? "" : "-" + Figures.count(to));
    }
  }

  /** The records that are alone in their class. */
  public long uniques() {
    return sizes.isEmpty() ? 0 : sizes.getFirst().records();
  }

  /** The chance to pick the right record from the smallest class. */
  public double highestRisk() {
    return k == 0 ? 0 : 1.0 / k;
  }

  /** That chance, over all the records. */
  public double averageRisk() {
    return records == 0 ? 0 : (double) classes / records;
  }

  /** Each measure's name and value, for people. */
  public SequencedMap<String, String> measures() {
    var measures = new LinkedHashMap<String, String>();
    measures.put("Records", Figures.count(records));
    measures.put("Classes", Figures.count(classes));
    measures.put("Unique records", Figures.count(uniques()));
    measures.put("k-anonymity", Figures.count(k));
    if (l != null) {
      measures.put("l-diversity", Figures.count(l));
    }
    measures.put("Highest risk", Figures.percent(highestRisk()));
    measures.put("Average risk", Figures.percent(averageRisk()));
    return measures;
  }

  /** The records by the size of their class. */
  public List<Bar> bars() {
    return sizes.stream().map(each -> new Bar(each.label(), null, each.records())).toList();
  }

  /** A sentence on the worst case. */
  public String summary() {
    if (records == 0) {
      return "There are no records.";
    }
    return k == 1
        ? Figures.count(uniques())
            + " of "
            + Figures.count(records, "record", "records")
            + " can be singled out."
        : "Every record is one of at least " + Figures.count(k) + " that are alike.";
  }
}
