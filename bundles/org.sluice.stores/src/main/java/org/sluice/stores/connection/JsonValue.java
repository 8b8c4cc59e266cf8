package org.sluice.stores.connection;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A value of a settings file, which can be written back whether it was understood or not.
 *
 * @param place its line and column, such as {@code 3:14}
 * @param text that of a string, a number or a constant
 * @param members of an object in their order, or of an array under their indexes
 */
record JsonValue(String place, JsonToken token, String text, Map<String, JsonValue> members) {
  static JsonValue of(String text) {
    return new JsonValue("", JsonToken.VALUE_STRING, text, Map.of());
  }

  static JsonValue of(Map<String, JsonValue> members) {
    return new JsonValue("", JsonToken.START_OBJECT, "", members);
  }

  /** Reads the value at whose first token the parser stands. */
  static JsonValue read(JsonParser parser) throws IOException {
    var start = parser.currentTokenLocation();
    JsonToken token = parser.currentToken();
    String text = parser.getText();
    var members = new LinkedHashMap<String, JsonValue>();
    while (token.isStructStart() && !parser.nextValue().isStructEnd()) {
      String key = token == JsonToken.START_OBJECT ? parser.currentName() : "" + members.size();
      members.put(key, read(parser));
    }
    return new JsonValue(start.getLineNr() + ":" + start.getColumnNr(), token, text, members);
  }

  boolean isObject() {
    return token == JsonToken.START_OBJECT;
  }

  void write(JsonGenerator out) throws IOException {
    if (isObject()) {
      out.writeStartObject();
      for (var member : members.entrySet()) {
        out.writeFieldName(member.getKey());
        member.getValue().write(out);
      }
      out.writeEndObject();
    } else if (token == JsonToken.START_ARRAY) {
      out.writeStartArray();
      for (JsonValue element : members.values()) {
        element.write(out);
      }
      out.writeEndArray();
    } else if (token == JsonToken.VALUE_STRING) {
      out.writeString(text);
    } else {
      out.writeRawValue(text);
    }
  }
}
