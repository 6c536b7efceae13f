package dev.counterfoil.ledger.state;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Named values as {@code name=value} lines: the form of an entry's detail, and of a counter's settings and state. */
public final class NamedValues {
    private final Map<String, String> values = new LinkedHashMap<>();

    public static NamedValues parse(@Nullable String text) {
        NamedValues fields = new NamedValues();
        for (int start = 0; text != null && start < text.length(); ) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            int equals = text.indexOf('=', start);
            if (equals > start && equals < end) {
                fields.values.put(text.substring(start, equals), text.substring(equals + 1, end));
            }
            start = end + 1;
        }
        return fields;
    }

    /** Adds a value, unless it is null or false. */
    public NamedValues put(String name, @Nullable Object value) {
        if (value != null && !Boolean.FALSE.equals(value)) {
            values.put(name, value.toString());
        }
        return this;
    }

    /** Adds a count, unless it is 0. */
    public NamedValues count(String name, long count) {
        return count == 0 ? this : put(name, count);
    }

    public NamedValues putAll(NamedValues others) {
        return putAll(others.values);
    }

    public NamedValues putAll(Map<String, String> others) {
        values.putAll(others);
        return this;
    }

    @Nullable
    public String text(String name) {
        return values.get(name);
    }

    public String required(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return value;
    }

    public long number(String name, long otherwise) {
        String value = values.get(name);
        return value == null ? otherwise : Long.parseLong(value);
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public Set<String> names() {
        return values.keySet();
    }

    /** Returns the values whose names begin with a prefix, by the rest of the name. */
    public Map<String, String> under(String prefix) {
        Map<String, String> found = new LinkedHashMap<>();
        values.forEach((name, value) -> {
            if (name.startsWith(prefix)) {
                found.put(name.substring(prefix.length()), value);
            }
        });
        return found;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        values.forEach((name, value) ->
                text.append(text.isEmpty() ? "" : "\n").append(name).append('=').append(value));
        return text.toString();
    }
}
