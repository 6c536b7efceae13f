package dev.counterfoil.desktop.issue;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.desktop.columns.ColumnFields;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.CodeField;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.LineField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Original;
import java.time.LocalDate;
import java.util.HashMap;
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

    private static final double ROOM_FOR_TEXTS = 200;

    final Field<LineField> reference = new Field<>("reference", "", new LineField());
    final Field<DateField> date = new Field<>("date", TEXT.get("date"), new DateField());
    final Field<TextField> count = new Field<>("count", TEXT.get("count"), new TextField("1"));
    final CodeField code;
    final ColumnFields values;

    private final Hyperlink backToToday = Ui.named("back-to-today", new Hyperlink(TEXT.get("date.back")));
    private final HBox row;
    private final Completion completion;
    private final Hyperlink dropSource = Ui.named("made-for", new Hyperlink());

    /** The number that this one is made for. */
    private Request.@Nullable Source source;

    /** The texts that came with the customer, and give way to those of another. */
    private Map<Column, String> brought = Map.of();

    private String broughtFor = "";

    private @Nullable Counter counter;

    /** Makes the fields, of which the small window has neither date nor count. {@code onValue} hears of own columns. */
    IssueFields(BookSession session, Button issue, boolean small, Runnable onValue) {
        code = CodeField.forIssuing(session);
        values = new ColumnFields(Column::isAsked, onValue, issue::fire);
        completion = new Completion(session, reference, this::bringTexts);
        reference.control().textProperty().addListener((text, before, now) -> dropTextsUnlessFor(now));
        dropSource.setOnAction(event -> {
            setSource(null);
            reference.control().requestFocus();
        });
        setSource(null);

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
            if (key.getCode() == KeyCode.TAB && !key.isShiftDown() && values.takeFocus(column -> true)) {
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
        HBox otherDate =
                Ui.styled(Ui.row(dropSource, Ui.spacer(), date.lookup("#date-words"), backToToday), "date-note");
        getChildren().addAll(row, values, new VBox(errors, otherDate));
        widthProperty().addListener((width, before, now) -> placeValues());
        values.prefWrapLengthProperty().addListener((length, before, now) -> placeValues());
    }

    /** Own columns follow the reference in its row where they fit, and otherwise stand beneath it. */
    private void placeValues() {
        boolean hasText = values.typed().keySet().stream().anyMatch(column -> column.type() == Column.Type.TEXT);
        boolean fit = getWidth() >= values.getPrefWrapLength() + WITHOUT_VALUES + (hasText ? ROOM_FOR_TEXTS : 0);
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
        completion.show(now);
        String title = ScreenTexts.say(now.settings().referenceTitle());
        reference.label().setText(title);
        reference.control().setAccessibleText(title);
        reference.prompt(now.settings().find(Setting.REFERENCE_TITLE) == null ? TEXT.get("reference.prompt") : "");
        code.show(now.settings());
        date.control().setToday(now.today());
        if (other || (followsToday && before != null && !before.today().equals(now.today()))) {
            date.control().set(now.today());
        }
        if (other) {
            count.control().setText("1");
            setSource(null);
        }
        markDate();
    }

    Optional<LocalDate> findOtherDate() {
        return date.control().findDate().filter(typed -> counter != null && !typed.equals(counter.today()));
    }

    /** Fills the texts that are empty, or came with another customer, from a customer's latest number. */
    private void bringTexts(Allocation latest) {
        Map<Column, String> typed = values.typed();
        Map<Column, String> now = new HashMap<>();
        typed.forEach((column, value) -> {
            if (column.type() == Column.Type.TEXT && (value.isEmpty() || value.equals(brought.get(column)))) {
                now.put(column, Objects.toString(latest.valueOf(column), ""));
            }
        });
        brought = now;
        broughtFor = Objects.toString(latest.reference(), "");
        values.fill(column -> now.getOrDefault(column, typed.get(column)));
    }

    /** One customer's address must not stay for another. */
    private void dropTextsUnlessFor(String customer) {
        if (!brought.isEmpty() && !customer.startsWith(broughtFor)) {
            Map<Column, String> typed = values.typed();
            brought.forEach((column, value) -> {
                if (column.type() == Column.Type.TEXT) {
                    typed.remove(column, value);
                }
            });
            brought = Map.of();
            values.fill(typed::get);
        }
    }

    /** Fills the fields from an earlier number, which the new one names if it is of another counter. */
    void startFrom(Original original) {
        Settings own = requireNonNull(counter).settings();
        Map<Integer, String> taken = original.valuesFor(own);
        reference.holding(original.row().reference()).control().end();
        values.fill(column -> taken.get(column.id()));
        brought = values.typed();
        broughtFor = Objects.toString(original.row().reference(), "");
        String code = Period.codeOf(original.row().period());
        if (code != null && own.codes() != null) {
            this.code.field.holding(code);
        }
        setSource(
                own.name().equals(original.counter().name())
                        ? null
                        : new Request.Source(
                                original.counter().name(), original.row().number(), true));
    }

    private void setSource(Request.@Nullable Source now) {
        source = now;
        dropSource.setText(now == null ? "" : TEXT.get("made-for", now.number()));
        Ui.show(dropSource, now != null);
    }

    private void markDate() {
        values.setDate(date.control().findDate().orElse(counter == null ? null : counter.today()));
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
                    .withSource(source);
            Map<String, String> typed = values.read();
            // What was emptied must not come from the source after all.
            typed.values().removeIf(value -> value.isEmpty() && source == null);
            return Optional.of(withDate(request.withValues(typed)));
        } catch (Field.Invalid e) {
            Stream.of(reference, code.field, date, count)
                    .filter(Field::hasError)
                    .findFirst()
                    .ifPresent(field -> field.control().requestFocus());
            return Optional.empty();
        }
    }

    /** Today is left to the database, which knows best when midnight has passed. */
    private Request withDate(Request request) {
        return date.date() == null
                ? request
                : date.read(text -> request.withDate(findOtherDate().orElse(null)));
    }

    /** Empties what holds for one request only, as the date does not. */
    void emptyAllButReference() {
        count.control().setText("1");
        code.backToDefault();
        values.fill(column -> null);
        setSource(null);
    }

    /** Tells whether nothing is typed that holds for one request only. */
    boolean isEmpty() {
        return reference.control().getText().isEmpty()
                && count.text().equals("1")
                && code.isDefault()
                && source == null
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
        values.fill(column -> request.values().get(column.title()));
        setSource(request.source());
    }

    Optional<Unsent> findUnsent() {
        return Optional.ofNullable(counter)
                .map(shown -> new Unsent(
                        shown.name(),
                        reference.control().getText(),
                        code.field.text(),
                        findOtherDate(),
                        count.text(),
                        values.typed(),
                        Optional.ofNullable(source)));
    }

    void fill(Unsent typed) {
        reference.control().setText(typed.reference());
        reference.control().end();
        code.field.control().setText(typed.code());
        typed.otherDate().ifPresent(date.control()::set);
        count.control().setText(typed.count());
        values.fill(typed.values()::get);
        setSource(typed.source().orElse(null));
    }
}
