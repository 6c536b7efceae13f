package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file, where it cannot be told or was told wrongly.
 *
 * @param encoding a CSV file's encoding, or null to detect it
 * @param sheet the one sheet to read, or null
 * @param columns for a role, its column's heading, letter or position, or {@link #NO_COLUMN}
 * @param dateOrder how to read 01/02/2025, or null to tell it from the column
 * @param voidWords the words that mark a cancelled row, in place of the usual ones; or empty
 * @param fates what becomes of the rows with a type or status, by its folded text
 * @param advice the sentence that tells a user of this front end how to settle a question
 */
public record TableOptions(
        @Nullable Charset encoding,
        @Nullable String sheet,
        Map<ColumnRole, String> columns,
        @Nullable DateOrder dateOrder,
        List<String> voidWords,
        Map<String, Fate> fates,
        Function<Question, Message> advice) {
    public static final String NO_COLUMN = "none";

    /** What only the user can settle. */
    public enum Question {
        ENCODING,
        SHEET,
        NUMBER_COLUMN,
        DATE_COLUMN,
        REFERENCE_COLUMN,
        DATE_ORDER,
        TYPE
    }

    public TableOptions {
        columns = Map.copyOf(columns);
        voidWords = List.copyOf(voidWords);
        fates = Map.copyOf(fates);
    }

    /** Returns the encoding that a user named. */
    public static Charset encodingNamed(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(Message.of("file.no-such-encoding", name), e);
        }
    }

    /** Returns these options, with a role given to no column. */
    public TableOptions without(ColumnRole role) {
        Map<ColumnRole, String> named = new HashMap<>(columns);
        named.put(role, NO_COLUMN);
        return new TableOptions(encoding, sheet, named, dateOrder, voidWords, fates, advice);
    }

    /** Returns the error that puts a question to the user. */
    public InvalidInputException ask(Question question, Message problem) {
        return InvalidInputException.because("file.question", problem, advice.apply(question));
    }
}
