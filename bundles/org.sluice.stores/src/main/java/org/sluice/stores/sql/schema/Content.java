package org.sluice.stores.sql.schema;

import java.util.UUID;
import org.sluice.engine.store.ValueKind;

/** What a column holds, as far as it matters to masking. */
public enum Content {
  TEXT,
  NUMBER,
  /** Dates and timestamps. */
  DATE,
  UUID,
  NETWORK_ADDRESS,
  JSON,
  ARRAY,
  XML,
  BINARY,
  /** A type that could hold anything, such as a search vector, a point or a composite. */
  OPAQUE,
  /** One that cannot name a person, such as a boolean, an enum or an interval. */
  PLAIN;

  /** That which a kind of value has on every server. */
  static Content of(ValueKind kind) {
    return switch (kind) {
      case TEXT, PADDED_TEXT, VARYING -> TEXT;
      case INTEGER, DECIMAL, FLOAT -> NUMBER;
      case DATE, TIMESTAMP, INSTANT -> DATE;
      case BOOLEAN, TIME -> PLAIN;
      case BINARY -> BINARY;
      case UUID -> UUID;
      case JSON -> JSON;
      case OTHER -> OPAQUE;
    };
  }
}
