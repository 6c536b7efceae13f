package dev.counterfoil.values;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers that were kept elsewhere, ready to be imported.
 *
 * @param source where they come from, such as a file's name; the history gives it as the reason
 * @param lines one line for each number
 * @param alsoPatterns other patterns whose numbers share the counter's values
 * @param skipOthers whether numbers that fit no pattern are left out, instead of stopping the import
 * @param createWith settings with which to make the counter if it is missing, or null
 * @param columns the own columns that its lines fill, by title and in order; the counter is given those that it lacks
 * @param recordConflicts whether a line that uses a number again, after an earlier line or the history, is kept on the
 *     record instead of stopping the import
 */
public record Register(
        String source,
        List<Line> lines,
        List<NumberPattern> alsoPatterns,
        boolean skipOthers,
        @Nullable Settings createWith,
        Map<String, Column.Type> columns,
        boolean recordConflicts) {

    /**
     * One number of a register.
     *
     * @param number its text
     * @param date its document date, or null
     * @param reference its customer or reference, or null
     * @param voided whether it was cancelled
     * @param values the values of own columns, by title, as {@link Column#stored} takes them
     * @param oddCells by heading, the text of each cell that could not be kept as it is
     */
    public record Line(
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            boolean voided,
            Map<String, String> values,
            Map<String, String> oddCells) {
        public Line(String number, @Nullable LocalDate date, @Nullable String reference, boolean voided) {
            this(number, date, reference, voided, Map.of(), Map.of());
        }

        public Line {
            number = Texts.required(Message.of("input.name.number"), number, 100);
            date = date == null ? null : Period.checked(date);
            reference = Texts.reference(reference);
            values = Map.copyOf(values);
            oddCells = Map.copyOf(oddCells);
        }
    }

    public Register {
        source = Texts.required(Message.of("input.name.source"), source, 400);
        if (lines.size() > Request.MAX_COUNT) {
            throw InvalidInputException.because("import.too-many", lines.size(), Request.MAX_COUNT);
        }
        lines = List.copyOf(lines);
        columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
        alsoPatterns = List.copyOf(alsoPatterns);
    }
}
