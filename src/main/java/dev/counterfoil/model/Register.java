package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers that were kept elsewhere, ready to be imported.
 *
 * @param source where they come from, such as a file's name; the history gives it as the reason
 * @param lines one line for each number
 * @param alsoPatterns other patterns whose numbers share the counter's values
 * @param skipOthers whether numbers that fit no pattern are left out, instead of stopping the import
 * @param createWith settings with which to make the counter if it is missing, or null
 */
public record Register(
        String source,
        List<Line> lines,
        List<NumberPattern> alsoPatterns,
        boolean skipOthers,
        @Nullable Settings createWith) {
    /**
     * One number of a register.
     *
     * @param number its text
     * @param date its document date, or null
     * @param reference its customer or reference, or null
     * @param voided whether it was cancelled
     */
    public record Line(
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            boolean voided) {
        public Line {
            number = Texts.required(Message.of("input.name.number"), number, 100);
            date = date == null ? null : Period.checked(date);
            reference = Texts.reference(reference);
        }
    }

    public Register {
        source = Texts.required(Message.of("input.name.source"), source, 400);
        if (lines.size() > Request.MAX_COUNT) {
            throw new InvalidInputException(Message.of("import.too-many", lines.size(), Request.MAX_COUNT));
        }
        lines = List.copyOf(lines);
        alsoPatterns = List.copyOf(alsoPatterns);
    }
}
