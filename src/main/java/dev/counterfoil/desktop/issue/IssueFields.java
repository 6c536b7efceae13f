package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.columns.ColumnFields;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.CodeField;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.LineField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the clerk types for a number: reference, own columns, code, date and count, with the button after them. */
final class IssueFields extends VBox {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;

    /** What the reference, the date, the count and the button need of a row. */
    private static final double WITHOUT_VALUES = 558;

    final Field<LineField> reference = new Field<>("reference", TEXT.get("reference"), new LineField());
    final Field<DateField> date = new Field<>("date", TEXT.get("date"), new DateField());
    final Field<TextField> count = new Field<>("count", TEXT.get("count"), new TextField("1"));
    final CodeField code;
    final ColumnFields values;

    private final Hyperlink backToToday = Ui.named("back-to-today", new Hyperlink(TEXT.get("date.back")));
    private final HBox row;
    private @Nullable Counter counter;

    /** Makes the fields, of which the small window has neither date nor count. {@code onValue} hears of own columns. */
    IssueFields(BookSession session, Button issue, boolean small, Runnable onValue) {
        code = CodeField.forIssuing(session);
        values = new ColumnFields(onValue, issue::fire);
        reference.control().setPromptText(TEXT.get("reference.prompt"));
        date.getStyleClass().add("issue-date");

        date.control().textProperty().addListener((text, before, after) -> markDate());
        count.getStyleClass().add("issue-count");
        backToToday.setOnAction(event -> {
            date.control().set(session.counter().today());
            reference.control().requestFocus();
        });
        VBox button = Ui.styled(new VBox(Ui.label(" ", "field-label"), issue), "form-field");
        row = Ui.styled(new HBox(Ui.grow(reference), code.field, button), "issue-inputs");
        if (!small) {
            row.getChildren().addAll(2, List.of(date, count));
        }
        // Wherever the own columns stand, they are what is typed next.
        reference.control().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isShiftDown() && values.takeFocus()) {
                key.consume();
            }
        });
        getStyleClass().add("issue-fields");
        VBox errors = new VBox(
                reference.errorLabel(),
                values.errors(),
                code.field.errorLabel(),
                date.errorLabel(),
                count.errorLabel());
        // What the fields have to say stands beneath them all, where it takes a line and not five.
        HBox otherDate = Ui.styled(Ui.row(date.lookup("#date-words"), backToToday), "date-note");
        getChildren().addAll(row, values, new VBox(errors, otherDate));
        widthProperty().addListener((width, before, now) -> placeValues());
        values.prefWrapLengthProperty().addListener((length, before, now) -> placeValues());
    }

    /** Own columns follow the reference in its row where they fit, and otherwise stand beneath it. */
    private void placeValues() {
        boolean fit = getWidth() >= values.getPrefWrapLength() + WITHOUT_VALUES;
        Pane parent = fit ? row : this;
        values.setMinWidth(fit ? USE_PREF_SIZE : 0);
        if (!parent.equals(values.getParent())) {
            parent.getChildren().add(1, values);
        }
    }

    /** Follows the counter. Another one begins with today and a single number, and today's date moves on at midnight. */
    void show(Counter now) {
        Counter before = counter;
        boolean other = before == null || !before.name().equals(now.name());
        boolean followsToday =
                findOtherDate().isEmpty() && date.control().findDate().isPresent();
        counter = now;
        values.show(now);
        code.show(now.settings());
        date.control().setToday(now.today());
        if (other || (followsToday && before != null && !before.today().equals(now.today()))) {
            date.control().set(now.today());
        }
        if (other) {
            count.control().setText("1");
        }
        markDate();
    }

    Optional<LocalDate> findOtherDate() {
        return date.control().findDate().filter(typed -> counter != null && !typed.equals(counter.today()));
    }

    private void markDate() {
        boolean other = findOtherDate().isPresent();
        Ui.mark(date, "other-date", other);
        Ui.show(backToToday, other);
        date.label().setText(TEXT.get(other ? "date.other" : "date"));
    }

    /** Returns the request. If a field is wrong, it says why and takes the focus. */
    Optional<Request> read() {
        try {
            Request request = reference
                    .read(Request.one()::withReference)
                    .withCode(code.read())
                    .withCount(count.number(1, Request.MAX_COUNT))
                    .withValues(values.read());
            // Today is left to the database, which knows best when midnight has passed.
            return Optional.of(
                    date.date() == null
                            ? request
                            : date.read(text -> request.withDate(findOtherDate().orElse(null))));
        } catch (Field.Invalid e) {
            Stream.of(reference, code.field, date, count)
                    .filter(Field::hasError)
                    .findFirst()
                    .ifPresent(field -> field.control().requestFocus());
            return Optional.empty();
        }
    }

    /** Empties what holds for one request only, as the date does not. */
    void emptyAllButReference() {
        count.control().setText("1");
        code.backToDefault();
        values.fill(Map.of());
    }

    /** Tells whether nothing is typed that holds for one request only. */
    boolean isEmpty() {
        return reference.control().getText().isEmpty()
                && count.text().equals("1")
                && code.isDefault()
                && values.typed().values().stream().allMatch(String::isEmpty);
    }

    /** Sets the date; null is today. */
    void setDate(@Nullable LocalDate day) {
        date.control().set(day != null || counter == null ? day : counter.today());
    }

    /** Puts a request back as it was typed, but for its date, with its reference selected. */
    void fill(Request request) {
        reference.control().setText(Objects.toString(request.reference(), ""));
        reference.control().selectAll();
        code.field.control().setText(Objects.toString(request.code(), ""));
        count.control().setText(Integer.toString(request.count()));
        Map<Column, String> typed = values.typed();
        typed.replaceAll((column, empty) -> request.values().getOrDefault(column.title(), ""));
        values.fill(typed);
    }

    Optional<Unsent> findUnsent() {
        return Optional.ofNullable(counter)
                .map(shown -> new Unsent(
                        shown.name(),
                        reference.control().getText(),
                        code.field.text(),
                        findOtherDate(),
                        count.text(),
                        values.typed()));
    }

    void fill(Unsent typed) {
        reference.control().setText(typed.reference());
        reference.control().end();
        code.field.control().setText(typed.code());
        typed.otherDate().ifPresent(date.control()::set);
        count.control().setText(typed.count());
        values.fill(typed.values());
    }
}
