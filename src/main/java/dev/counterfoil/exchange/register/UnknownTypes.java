package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.table.Row;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Rows of a type that is not known are taken for invoices, unless their numbers lie apart and would make the counter jump. */
final class UnknownTypes {
    private static final Pattern NO_DIGIT = Pattern.compile("\\D");

    private final FileTable table;

    /** By the shape of the numbers, the highest of a known type. */
    private final Map<String, BigInteger> highest = new HashMap<>();

    private final Map<String, NavigableMap<BigInteger, Row>> unknown = new HashMap<>();

    UnknownTypes(FileTable table) {
        this.table = table;
    }

    void add(Row row, String number) {
        if (table.has(ColumnRole.TYPE)) {
            String shape = PatternGuess.shape(number);
            BigInteger digits = new BigInteger("0"
                    + NO_DIGIT.matcher(number.substring(0, Math.min(100, number.length())))
                            .replaceAll(""));
            if (table.values().hasUnknownType(row)) {
                // Only the type and the place are needed.
                unknown.computeIfAbsent(shape, unused -> new TreeMap<>())
                        .put(digits, new Row(row.place(), List.of(row.cell(table.column(ColumnRole.TYPE)))));
            } else {
                highest.merge(shape, digits, BigInteger::max);
            }
        }
    }

    void requireNoJump() {
        highest.forEach((shape, top) -> {
            Map.Entry<BigInteger, Row> next =
                    unknown.getOrDefault(shape, Collections.emptyNavigableMap()).higherEntry(top);
            if (next != null && !next.getKey().equals(top.add(BigInteger.ONE))) {
                throw table.askAboutType(
                        next.getValue().cell(0).text(), next.getValue().place());
            }
        });
    }
}
