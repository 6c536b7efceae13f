package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.FileView.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.register.NewCounter;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The counter that a register goes into: one that exists, or a new one, whose proposed pattern can be edited. */
final class ImportTarget {
    private static final String NEW = "";

    private final List<Counter> counters;
    private final ComboBox<String> counter;
    private final Field<TextField> name;
    private final Field<TextField> pattern;
    private final ComboBox<Optional<Restart>> restart;
    private final Label nextYear = Ui.message("next-year");
    private String proposed = "";
    private boolean proposing;

    ImportTarget(BookSession session, Form form) {
        counters = List.copyOf(session.counters());
        List<String> names = Stream.concat(
                        counters.stream()
                                .filter(each -> !each.settings().archived())
                                .map(Counter::name),
                        Stream.of(NEW))
                .toList();
        Field<ComboBox<String>> counterField = form.choice(
                "target", TEXT.get("import.target"), names, each -> each.isEmpty() ? TEXT.get("import.new") : each);
        counter = counterField.control();
        counter.setValue(
                session.findCounter().map(Counter::name).filter(names::contains).orElse(NEW));
        var isNew = counter.valueProperty().isEqualTo(NEW);
        name = form.text("target-name", TEXT.get("import.name"))
                .shownWhen(isNew)
                .holding(isTaken(TEXT.get("import.name.default")) ? "" : TEXT.get("import.name.default"));
        pattern = form.text("target-pattern", TEXT.get("import.pattern")).shownWhen(isNew);
        Field<ComboBox<Optional<Restart>>> restartField = form.choice(
                        "target-restart",
                        TEXT.get("import.restart"),
                        Ui.noneOr(List.of(Restart.values())),
                        rule -> rule.map(ImportTarget::word).orElse(TEXT.get("import.proposed")))
                .shownWhen(isNew);
        restart = restartField.control();
        form.row(counterField, name, pattern, restartField);
        form.add(nextYear);
    }

    private static String word(Restart rule) {
        return ScreenTexts.of("counters").word("restart", rule);
    }

    void onChange(Runnable changed) {
        Stream.<ObservableValue<?>>of(counter.valueProperty(), name.control().textProperty(), restart.valueProperty())
                .forEach(property -> property.addListener((unused, before, now) -> changed.run()));
        pattern.control().textProperty().addListener((unused, before, now) -> {
            if (!proposing) {
                changed.run();
            }
        });
    }

    /** Returns the settings of the chosen counter, or null if it is a new one. */
    @Nullable
    Settings existing() {
        return counters.stream()
                .filter(each -> each.name().equals(counter.getValue()))
                .map(Counter::settings)
                .findFirst()
                .orElse(null);
    }

    /** Reads the fields of a new counter. */
    NewCounter readNew() {
        if (name.text().isEmpty() || isTaken(name.text())) {
            throw new InvalidInputException(Message.plain(TEXT.get("import.name.wanted")));
        }
        boolean edited = !pattern.text().isEmpty() && !pattern.text().equals(proposed);
        NumberPattern typed = edited ? NumberPattern.parse(pattern.text()) : null;
        return new NewCounter(
                name.text(),
                typed,
                restart.getValue().orElse(null),
                typed != null && typed.showsCode() ? CodeList.ANY : null);
    }

    /** Chooses a new counter with a pattern, and leaves its name to the user. */
    void chooseNew(NumberPattern wanted) {
        counter.setValue(NEW);
        name.holding(wanted.toString().replaceAll("\\{[^}]*}|[^\\p{L}]", ""));
        pattern.holding(wanted);
    }

    /** Shows what a new counter would be like, and puts its pattern where it can be edited, unless it is being so. */
    void show(Settings settings, String nextYearsFirst) {
        if (existing() != null) {
            nextYear.setText("");
            return;
        }
        nextYear.setText(TEXT.get("import.next-year", nextYearsFirst, word(settings.restart())));
        if (pattern.text().equals(proposed)
                && !proposed.equals(settings.pattern().toString())) {
            proposed = settings.pattern().toString();
            pattern.control().setPromptText(proposed);
            proposing = true;
            pattern.control().setText(proposed);
            proposing = false;
        }
    }

    void showNothing() {
        nextYear.setText("");
    }

    private boolean isTaken(String wanted) {
        return counters.stream().anyMatch(each -> Texts.fold(each.name()).equals(Texts.fold(wanted)));
    }
}
