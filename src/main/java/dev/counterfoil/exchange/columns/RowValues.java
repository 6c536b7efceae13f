package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.columns.TableOptions.Question;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what the rows of one table say: their numbers, their references, and whether they are cancelled. */
public final class RowValues {
    private static final Pattern STORED_AS_NUMBER =
            Pattern.compile("([0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:[.,]00?)?");
    private static final Pattern ROUNDED = Pattern.compile("[0-9](?:[.,][0-9]+)?[Ee]\\+[0-9]+");
    private static final Pattern REMARK = Pattern.compile("\\p{L}{2}[:,]? \\p{L}{2}");
    private static final Pattern MISDECODED = Pattern.compile("[\\x{80}-\\x{9F}\\x{FFFD}]");

    private final List<FileColumn> columns;
    private final ColumnChoice choice;
    private final RowMarks marks;
    private final TableOptions options;
    private final boolean isText;

    /** Begins reading. Only a text file can have been read in the wrong encoding. */
    RowValues(List<FileColumn> columns, ColumnChoice choice, RowMarks marks, TableOptions options, boolean isText) {
        this.columns = columns;
        this.choice = choice;
        this.marks = marks;
        this.options = options;
        this.isText = isText;
    }

    public String text(Row row, ColumnRole role) {
        return row.cell(choice.column(role)).text();
    }

    /** Tells whether a row has a number. Words that stand alone in their row, such as a month's name, are none. */
    public boolean hasNumber(Row row) {
        String text = text(row, ColumnRole.NUMBER);
        boolean remark = row.filled() == 1
                && (text.chars().noneMatch(Character::isDigit)
                        || (columns.size() > 1 && REMARK.matcher(text).find()));
        return text.chars().anyMatch(Character::isLetterOrDigit)
                && !remark
                && !Words.saysJustDraft(text)
                && !text.endsWith("-DRAFT");
    }

    /** Returns a row's number, without the decimals or commas that it gained by being stored as a number. */
    public String number(Row row) {
        String text = text(row, ColumnRole.NUMBER);
        if (ROUNDED.matcher(text).matches()) {
            throw InvalidInputException.because(
                    "file.number-rounded", row.place().describe(), text);
        }
        Matcher stored = STORED_AS_NUMBER.matcher(text);
        return stored.matches() ? stored.group(1).replace(",", "") : text;
    }

    /** Returns a row's customer or reference as it would be stored, or null. An {@linkplain Cell#isStorable odd} one is mended. */
    public @Nullable String reference(Row row) {
        String text = Normalizer.normalize(text(row, ColumnRole.REFERENCE), Normalizer.Form.NFC)
                .replace('\u00A0', ' ');
        if (text.isEmpty() || isVoidWord(text)) {
            return null;
        }
        requireLegible(row, text);
        boolean code = (text.endsWith(".0") || text.endsWith(",0"))
                && STORED_AS_NUMBER.matcher(text).matches();
        return Texts.reference(Cell.storable(code ? text.substring(0, text.length() - 2) : text));
    }

    /** Tells whether the reference stands in for a name that the table lacks, and may differ from line to line. */
    public boolean isReferenceFreeText() {
        int column = choice.column(ColumnRole.REFERENCE);
        return column >= 0
                && !options.columns().containsKey(ColumnRole.REFERENCE)
                && columns.get(column).heading().isFreeText();
    }

    /** Tells whether a posting's text speaks of a payment. */
    public boolean mentionsPayment(Row row) {
        return columns.stream()
                .anyMatch(column -> column.heading().isFreeText()
                        && RowTypes.mentionsPayment(row.cell(column.index()).text()));
    }

    /** Asks for the encoding if a text of this row shows that the file was read in the wrong one. */
    public void requireLegible(Row row, String text) {
        if (isText && MISDECODED.matcher(text).find()) {
            throw options.ask(
                    Question.ENCODING, Message.of("file.misdecoded", row.place().describe()));
        }
    }

    /** Tells whether a row is marked as cancelled. */
    public boolean isCancelled(Row row) {
        return marks.isCancelled(row);
    }

    public boolean isDraft(Row row) {
        return marks.is(Fate.DRAFT, row);
    }

    public boolean hasUnknownType(Row row) {
        return marks.hasUnknownType(row);
    }

    boolean isVoidWord(String text) {
        return marks.isVoidWord(text);
    }
}
