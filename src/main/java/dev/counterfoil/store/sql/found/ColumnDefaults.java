package dev.counterfoil.store.sql.found;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The columns whose defaults call a sequence, on an engine that spells each such call in one way. */
public final class ColumnDefaults {
    private final Pattern call;
    private final Map<String, List<FilledColumn>> byCall = new HashMap<>();

    public ColumnDefaults(Pattern call) {
        this.call = call;
    }

    /** Notes a column. It holds a sequence's own values only if it is one of whole numbers, and its default is just the call. */
    public void add(FilledColumn column, boolean wholeNumbers, String expression) {
        call.matcher(expression)
                .results()
                .map(MatchResult::group)
                .distinct()
                .forEach(called -> byCall.computeIfAbsent(called, unused -> new ArrayList<>())
                        .add(
                                wholeNumbers && called.equals(expression)
                                        ? column
                                        : new FilledColumn(
                                                column.table(),
                                                column.name(),
                                                column.type(),
                                                FilledColumn.UNBOUNDED,
                                                null,
                                                true,
                                                false)));
    }

    public List<FilledColumn> calling(String spelled) {
        return byCall.getOrDefault(spelled, List.of());
    }
}
