package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One column of a table, known by its heading and by its values in a sample of the rows. */
public final class FileColumn {
    private static final int MOST_VALUES = 300;
    /** How far apart two numbers may lie and still be neighbours in a series. */
    private static final int NEAR = 5;

    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,18}");
    private static final Pattern FIGURE =
            Pattern.compile("[-+(]?\\p{Sc}? ?[-+]?[0-9][0-9.,'’\\p{Z}]*(?:\\p{Sc}|[A-Z]{3})?\\)?");
    private static final Pattern FRACTION = Pattern.compile("-.*|.*[.,](?:[1-9]|[0-9][1-9]|[1-9]0)\\D*");
    private static final Pattern SERIES_TEXT = Pattern.compile("(?=.*\\p{L})[\\p{L}\\d/._#-]*[0-9]{3}[\\p{L}\\d/._-]*");

    private final int index;
    private final String label;
    private final Heading heading;
    private final List<String> cells;
    private final List<String> values;

    /**
     * Describes a column.
     *
     * @param heading its heading, which is empty if it has none
     * @param rows the {@link RowSample}
     */
    public FileColumn(int index, String heading, List<Row> rows) {
        this.index = index;
        this.label = heading.isEmpty() ? letter(index) : heading;
        this.heading = new Heading(heading);
        cells = rows.stream().map(row -> row.cell(index).text()).toList();
        values = cells.stream()
                .filter(text -> !text.isEmpty() && !Words.saysJustCancelled(text))
                .distinct()
                .limit(MOST_VALUES)
                .toList();
    }

    /** Returns the letter that a spreadsheet gives the column at an index. */
    public static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    public int index() {
        return index;
    }

    /** Returns its heading or, where it has none, its letter. */
    public String label() {
        return label;
    }

    public Heading heading() {
        return heading;
    }

    /** Returns its first different values. */
    public List<String> values() {
        return values;
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    /** Returns its text in each of the first rows. */
    List<String> cells() {
        return cells;
    }

    /** Returns the share of its values that pass a test, from 0 to 1. */
    public double share(Predicate<String> test) {
        return values.isEmpty() ? 0 : (double) values.stream().filter(test).count() / values.size();
    }

    /** Tells whether it holds dates. Bare figures such as 45692 or 20250204 count only under a heading that says date. */
    public boolean holdsDates() {
        boolean headed = heading.has(Meaning.DATE, Meaning.WHEN, Meaning.ISSUE);
        return share(text -> DateText.find(text).isPresent() && (headed || !text.matches("[0-9]+([.,][0-9]+)?"))) > 0.5;
    }

    /** Tells whether it holds sums of money or other quantities. */
    public boolean holdsAmounts() {
        return share(text -> FIGURE.matcher(text).matches()) > 0.8
                && (heading.has(Meaning.AMOUNT, Meaning.SIDE)
                        || share(text -> FRACTION.matcher(text).matches()) > 0.3)
                && !holdsDates();
    }

    /** Returns the share of its values that read like names: mostly letters, and no e-mail address or code. */
    double names() {
        return share(text -> text.chars().filter(Character::isLetter).count()
                        > Math.max(
                                1, 2 * text.chars().filter(Character::isDigit).count())
                && !text.contains("@")
                && !text.contains("_")
                && !SERIES_TEXT.matcher(text).matches());
    }

    /** Returns the share of its values that are texts such as INV-0001. */
    double numberTexts() {
        return share(text -> SERIES_TEXT.matcher(text).matches());
    }

    /** Returns the share of its values that have a neighbour: one that differs only in one group of digits, and little. */
    public double series() {
        Map<String, TreeMap<Long, String>> alike = new HashMap<>();
        for (String text : values) {
            DIGITS.matcher(text.length() > 100 ? "" : text)
                    .results()
                    .forEach(group -> alike.computeIfAbsent(
                                    text.substring(0, group.start()) + "\n" + text.substring(group.end()),
                                    unused -> new TreeMap<>())
                            .put(Long.parseLong(group.group()), text));
        }
        Set<String> neighbours = new HashSet<>();
        alike.values()
                .forEach(group -> group.forEach((value, text) -> {
                    if (group.subMap(value - NEAR, value + NEAR + 1).size() > 1) {
                        neighbours.add(text);
                    }
                }));
        return share(neighbours::contains);
    }

    /** Tells whether it just counts 1, 2, 3. */
    boolean countsRows() {
        return IntStream.range(0, values.size()).allMatch(i -> values.get(i).matches(i + 1 + "\\.?"));
    }

    /** Returns how many different values it has for each row that is filled, from 0 to 1. */
    double variety() {
        List<String> filled = cells.stream().filter(text -> !text.isEmpty()).toList();
        return filled.isEmpty() ? 0 : (double) new HashSet<>(filled).size() / filled.size();
    }
}
