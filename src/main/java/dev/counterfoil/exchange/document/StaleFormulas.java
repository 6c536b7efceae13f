package dev.counterfoil.exchange.document;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/**
 * Tells which of a workbook's formulas depend on a cell that is filled, so that the others can keep their saved results
 * for a viewer that does not calculate. Where in doubt one does: all sheets count as one, and a name may mean any cell.
 */
final class StaleFormulas {
    private static final String CELL = "(\\$?)([A-Z]{1,3})(\\$?)(\\d{1,7})";
    private static final Pattern TEXT_OR_SHEET = Pattern.compile("\"[^\"]*\"|('[^']*'|[\\p{L}\\d_.]+)!");
    private static final Pattern RANGE = Pattern.compile("(?<![\\w.])" + CELL + "(?::" + CELL + ")?(?![\\w(])");
    private static final Pattern UNSURE = Pattern.compile(
            "\\b(INDIRECT|OFFSET|TODAY|NOW|CELL)\\(|\\d:\\$?\\d|\\b(?!TRUE|FALSE)\\p{L}[\\w.]*+(?!\\()");

    /** A cell's place, from 1. */
    record Place(long column, long row) {
        /** Reads one like {@code B7}. */
        static Place of(String name) {
            return new Place(columnOf(name.replaceAll("[^A-Z]", "")), Long.parseLong("0" + name.replaceAll("\\D", "")));
        }

        private static long columnOf(String letters) {
            return letters.chars().reduce(0, (column, letter) -> 26 * column + letter - 'A' + 1);
        }
    }

    private record Formula(Element cell, Place place, String text, Place writtenFor) {}

    private final Set<Place> stale = new HashSet<>();
    private final List<Formula> formulas = new ArrayList<>();

    void addFilled(Place place) {
        stale.add(place);
    }

    /** Adds a formula in Excel's notation. One that several cells share is written for the first of them. */
    void add(Element cell, Place place, String formula, Place writtenFor) {
        formulas.add(new Formula(cell, place, formula, writtenFor));
    }

    /** Returns the cells whose saved results may no longer be true. */
    List<Element> find() {
        List<Element> cells = new ArrayList<>();
        for (List<Formula> more = next(); !more.isEmpty(); more = next()) {
            more.forEach(formula -> {
                stale.add(formula.place);
                cells.add(formula.cell);
            });
            formulas.removeAll(Set.copyOf(more));
        }
        return cells;
    }

    private List<Formula> next() {
        return formulas.stream().filter(this::isStale).toList();
    }

    private boolean isStale(Formula formula) {
        String bare = TEXT_OR_SHEET.matcher(formula.text).replaceAll("");
        return formula.text.isEmpty()
                || formula.text.contains("{{")
                || UNSURE.matcher(RANGE.matcher(bare).replaceAll("")).find()
                || RANGE.matcher(bare).results().anyMatch(range -> {
                    Place one = corner(formula, range, 0);
                    Place other = range.group(6) == null ? one : corner(formula, range, 4);
                    return stale.stream()
                            .anyMatch(place -> (place.column - one.column) * (place.column - other.column) <= 0
                                    && (place.row - one.row) * (place.row - other.row) <= 0);
                });
    }

    private static Place corner(Formula formula, MatchResult range, int skipped) {
        Place written = Place.of(range.group(skipped + 2) + range.group(skipped + 4));
        return new Place(
                written.column
                        + (range.group(skipped + 1).isEmpty() ? formula.place.column - formula.writtenFor.column : 0),
                written.row + (range.group(skipped + 3).isEmpty() ? formula.place.row - formula.writtenFor.row : 0));
    }
}
