package dev.counterfoil.exchange.columns;

import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Gives each role the column with the most points, unless the user has named one, and notices a close second. */
public final class ColumnChoice {
    private record Candidate(FileColumn column, double points) {}

    private final List<FileColumn> columns;
    private final @Nullable Settings counter;

    private final Map<ColumnRole, Integer> chosen = new EnumMap<>(ColumnRole.class);
    private final Map<ColumnRole, List<String>> doubts = new EnumMap<>(ColumnRole.class);

    /**
     * Chooses.
     *
     * @param named the columns that the user named, or -1 for none
     * @param counter the counter that the file is about, if it exists
     */
    public ColumnChoice(List<FileColumn> columns, Map<ColumnRole, Integer> named, @Nullable Settings counter) {
        this.columns = columns;
        this.counter = counter;

        chosen.putAll(named);
        choose(ColumnRole.NUMBER, this::asNumber, 2);
        choose(ColumnRole.DATE, ColumnChoice::asDate, 2);
        choose(ColumnRole.STATUS, ColumnChoice::asStatus, 0);
        choose(ColumnRole.TYPE, ColumnChoice::asType, 0);
        choose(ColumnRole.REFERENCE, this::asReference, 0.5);
    }

    /** Returns a role's column, or -1. */
    public int column(ColumnRole role) {
        return chosen.getOrDefault(role, -1);
    }

    /** Returns the columns that are about as likely for a role, or none if the choice is clear. */
    public List<String> doubt(ColumnRole role) {
        return doubts.getOrDefault(role, List.of());
    }

    private void choose(ColumnRole role, ToDoubleFunction<FileColumn> points, double margin) {
        if (chosen.containsKey(role)) {
            return;
        }
        List<Candidate> ranked = columns.stream()
                .filter(column -> !chosen.containsValue(column.index())
                        && column.heading().points(role) != Heading.NEVER)
                .map(column -> new Candidate(column, points.applyAsDouble(column)))
                .filter(candidate -> candidate.points > 0)
                .sorted(Comparator.comparingDouble(Candidate::points).reversed())
                .toList();
        if (ranked.isEmpty()) {
            return;
        }
        Candidate best = ranked.get(0);
        List<String> close = ranked.stream()
                .filter(other -> other.column.index() == best.column.index()
                        || (best.points - other.points < margin && differ(best.column, other.column)))
                .map(candidate -> candidate.column.label())
                .toList();
        if (close.size() > 1
                && role == ColumnRole.REFERENCE
                && !best.column.heading().names(role)) {
            // A number can do without a reference, so a doubt between unknown columns is worth no question.
            if (best.column.heading().isFreeText()) {
                chosen.put(role, best.column.index());
            }
            return;
        }
        chosen.put(role, best.column.index());
        if (close.size() > 1) {
            doubts.put(role, close);
        }
    }

    private static boolean differ(FileColumn one, FileColumn other) {
        return !other.isEmpty() && !one.cells().equals(other.cells());
    }

    private double asNumber(FileColumn column) {
        int heading = column.heading().points(ColumnRole.NUMBER);
        if (column.isEmpty() || columns.size() == 1) {
            return heading >= Heading.NAMES_IT
                    ? heading
                    : column.share(ColumnChoice::hasDigit) > 0.5
                                    && column.label().equals("A")
                            ? 1
                            : 0;
        }
        boolean sure = column.heading().namesADocumentsNumber();
        if (column.share(ColumnChoice::hasDigit) < 0.3 || column.holdsDates() || column.holdsAmounts()) {
            // 2025.01 looks like an amount, and 25-01-12 like a date.
            return sure && heading > 8
                    ? heading - 2
                    : (heading == 8 || (heading >= Heading.NAMES_IT && column.series() > 0.5)) ? 1 : 0;
        }
        double fitting = fitting(column);
        boolean counts = !sure && column.countsRows();
        double content = 4 * (counts ? 0 : column.series()) + column.numberTexts() + 6 * fitting;
        if (heading >= Heading.NAMES_IT) {
            return heading + content - (counts ? 2 : 0);
        }
        boolean series = !counts
                && column.series() >= 0.6
                && column.values().size() >= 3
                && (column.numberTexts() > 0.5 || column.variety() > 0.9);
        return series
                        || fitting > 0.5
                        || (heading > 0
                                && column.numberTexts() > 0.5
                                && (column.values().size() == 1 || column.series() > 0.5))
                ? heading + content
                : 0;
    }

    private static boolean hasDigit(String text) {
        return text.chars().anyMatch(Character::isDigit);
    }

    /** Returns the share of a column's values that fit the counter's pattern, unless any bare figure would. */
    private double fitting(FileColumn column) {
        Settings settings = counter;
        return settings == null || settings.pattern().looksLike(NumberPattern.PLAIN)
                ? 0
                : column.share(
                        text -> !text.matches("[0-9]+") && settings.match(text).isPresent());
    }

    private static double asDate(FileColumn column) {
        int heading = column.heading().points(ColumnRole.DATE);
        if (column.holdsDates()) {
            return 10 + heading;
        }
        // Such a column is still read, so that what is wrong in it is named.
        return heading >= Heading.NAMES_IT ? (column.isEmpty() ? heading / 10.0 : 3 + heading) : 0;
    }

    private static double asStatus(FileColumn column) {
        int heading = column.heading().points(ColumnRole.STATUS);
        boolean empty = column.cells().stream().allMatch(String::isEmpty);
        return heading < Heading.NAMES_IT ? 0 : empty ? heading / 10.0 : heading;
    }

    private static double asType(FileColumn column) {
        int heading = column.heading().points(ColumnRole.TYPE);
        if (column.values().size() > RowSample.FEW_VALUES || column.share(RowTypes::isInvoice) == 0) {
            return 0;
        }
        double others = column.share(RowTypes::isOther);
        // Under an unknown heading only payments give it away: a description may well say "Deposit" or "Order".
        boolean types = column.share(RowTypes::mentionsPayment) > 0
                && others + column.share(RowTypes::isInvoice) > 0.9
                && column.share(ColumnChoice::hasDigit) == 0
                && !column.heading().names(ColumnRole.REFERENCE);
        return heading >= Heading.NAMES_IT || types ? 1 + heading + others / 2 : 0;
    }

    private double asReference(FileColumn column) {
        int heading = column.heading().points(ColumnRole.REFERENCE);
        if (heading >= Heading.NAMES_IT && column.isEmpty()) {
            return heading / 100.0;
        }
        double names = column.names();
        if (heading < Heading.NAMES_IT && names < 0.6) {
            return 0;
        }
        Map<String, Set<String>> byInvoice = byInvoice(column);
        double filled = share(byInvoice.values(), texts -> !texts.isEmpty());
        boolean allAlike = column.values().size() == 1 && byInvoice.size() > 2;
        if (heading >= Heading.NAMES_IT) {
            return (heading + 2 * names - (allAlike ? 1 : 0)) * (0.4 + 0.6 * filled);
        }
        boolean changesByLine = share(byInvoice.values(), texts -> texts.size() > 1) > 0.5 && byInvoice.size() > 1;
        if (column.heading().isFreeText()) {
            return changesByLine ? 0.5 : 2 * filled;
        }
        // Under an unknown heading, names must be in most rows and vary more than a status or a currency does.
        return changesByLine
                        || filled < 0.6
                        || column.values().size() < 2
                        || column.values().size() < Math.min(6, byInvoice.size() / 2)
                ? 0
                : 1;
    }

    /** Returns a column's texts for each invoice: for each number or, in a sheet without any, each row. */
    private Map<String, Set<String>> byInvoice(FileColumn column) {
        int number = column(ColumnRole.NUMBER);
        boolean numbered = number >= 0 && !columns.get(number).isEmpty();
        Map<String, Set<String>> texts = new HashMap<>();
        for (int row = 0; row < column.cells().size(); row++) {
            String key = numbered ? columns.get(number).cells().get(row) : Integer.toString(row);
            if (!key.isEmpty()) {
                Set<String> own = texts.computeIfAbsent(key, unused -> new HashSet<>());
                own.add(column.cells().get(row));
                own.remove("");
            }
        }
        return texts;
    }

    private static <T> double share(Collection<T> all, Predicate<T> test) {
        return (double) all.stream().filter(test).count() / Math.max(1, all.size());
    }
}
