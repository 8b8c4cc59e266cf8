package org.sluice.stores.mongo;

import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoCommandException;
import com.mongodb.MongoException;
import com.mongodb.MongoNodeIsRecoveringException;
import com.mongodb.MongoSecurityException;
import com.mongodb.MongoSocketException;
import com.mongodb.MongoTimeoutException;
import com.mongodb.WriteError;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The driver's failures in a few words. Its own messages are long, and quote documents. */
final class Causes {
  private static final int DOCUMENT_INVALID = 121;
  private static final int DUPLICATE_KEY = 11_000;
  private static final Pattern INDEX = Pattern.compile("index: (\\S+)");
  private static final Pattern INNERMOST_EXCEPTION =
      Pattern.compile("(?s).*\\{[\\w.]+\\.(\\w+)Exception:? ?([^{}]*)}");
  private static final Pattern ADDRESS = Pattern.compile("address=([^,]+)");

  private Causes() {}

  static boolean isUnreachable(MongoException failure) {
    return failure instanceof MongoSocketException
        || failure instanceof MongoTimeoutException
        || failure instanceof MongoNodeIsRecoveringException;
  }

  /** Whether a transaction may succeed from its start, on a server that is still there. */
  static boolean isTransient(MongoException failure) {
    return failure.hasErrorLabel(MongoException.TRANSIENT_TRANSACTION_ERROR_LABEL)
        && !isUnreachable(failure);
  }

  static boolean isOfConnecting(MongoException failure) {
    return isUnreachable(failure) || failure instanceof MongoSecurityException;
  }

  static String of(MongoException failure) {
    return switch (failure) {
      case MongoSecurityException _ ->
          "the server refuses the user or the password; its authSource may differ from the database";
      case MongoTimeoutException _ -> unanswered(String.valueOf(failure.getMessage()));
      case MongoBulkWriteException bulk when !bulk.getWriteErrors().isEmpty() ->
          of(bulk.getWriteErrors().getFirst());
      case MongoCommandException command ->
          refusal(command.getErrorCode(), command.getErrorMessage());
      default -> withoutValues(String.valueOf(failure.getMessage()));
    };
  }

  private static String of(WriteError error) {
    return refusal(error.getCode(), error.getMessage());
  }

  private static String refusal(int code, String message) {
    Matcher index = INDEX.matcher(message);
    if (code == DUPLICATE_KEY && index.find()) {
      return "two documents would have the same key in the unique index " + index.group(1);
    }
    return code == DOCUMENT_INVALID
        ? "a document fails the collection's validator"
        : withoutValues(message);
  }

  /** The driver tells why it found no server only in its description of the cluster. */
  private static String unanswered(String description) {
    Matcher address = ADDRESS.matcher(description);
    Matcher inner = INNERMOST_EXCEPTION.matcher(description);
    String where = address.find() ? " at " + address.group(1) : "";
    return inner.lookingAt()
        ? "no server answers" + where + ": " + inner.group(inner.group(2).isEmpty() ? 1 : 2)
        : "no primary server answers" + where;
  }

  private static String withoutValues(String message) {
    return message.split("[{\"]", 2)[0].replaceFirst("[\\s:,]+$", "");
  }
}
