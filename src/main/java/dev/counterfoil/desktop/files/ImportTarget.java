package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.ReadingFields.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.exchange.register.PatternGuess;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The counter that a register goes into: one that exists, or a new one, whose pattern is proposed unless it is typed. */
final class ImportTarget {
    private static final String NEW = "";

    /**
     * What the fields say.
     *
     * @param existing the settings of a counter that exists, or null for a new one
     * @param name the new counter's name
     * @param pattern its pattern, or null for the proposed one
     * @param restart its restart rule, or null for the proposed one
     */
    record Choice(
            @Nullable Settings existing,
            String name,
            @Nullable NumberPattern pattern,
            @Nullable Restart restart) {
        Settings settings(Optional<PatternGuess> guess) {
            if (existing != null) {
                return existing;
            }
            Settings.Builder settings = Settings.named(name);
            guess.ifPresent(proposal -> proposal.applyTo(settings));
            if (pattern != null) {
                settings.pattern(pattern);
            }
            return (restart == null ? settings : settings.restart(restart)).build();
        }
    }

    private final List<Counter> counters;
    private final ComboBox<String> counter;
    private final Field<TextField> name;
    private final Field<TextField> pattern;
    private final ComboBox<Optional<Restart>> restart;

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
        name = form.text("target-name", TEXT.get("import.name")).shownWhen(isNew);
        name.control().setText(isTaken(TEXT.get("import.name.default")) ? "" : TEXT.get("import.name.default"));
        pattern = form.text("target-pattern", TEXT.get("import.pattern")).shownWhen(isNew);
        Field<ComboBox<Optional<Restart>>> restartField = form.choice(
                        "target-restart",
                        TEXT.get("import.restart"),
                        Stream.concat(
                                        Stream.of(Optional.<Restart>empty()),
                                        Stream.of(Restart.values()).map(Optional::of))
                                .toList(),
                        rule -> rule.map(Restart::word).orElse(TEXT.get("import.proposed")))
                .shownWhen(isNew);
        restart = restartField.control();
        form.row(counterField, name, pattern, restartField);
    }

    void onChange(Runnable changed) {
        Stream.<ObservableValue<?>>of(
                        counter.valueProperty(),
                        name.control().textProperty(),
                        pattern.control().textProperty(),
                        restart.valueProperty())
                .forEach(property -> property.addListener((unused, before, now) -> changed.run()));
    }

    Choice read() {
        for (Counter each : counters) {
            if (each.name().equals(counter.getValue())) {
                return new Choice(each.settings(), each.name(), null, null);
            }
        }
        if (name.text().isEmpty() || isTaken(name.text())) {
            throw new InvalidInputException(TEXT.get("import.name.wanted"));
        }
        return new Choice(
                null,
                name.text(),
                pattern.text().isEmpty() ? null : NumberPattern.parse(pattern.text()),
                restart.getValue().orElse(null));
    }

    void propose(PatternGuess guess) {
        pattern.control().setPromptText(guess.pattern().toString());
    }

    private boolean isTaken(String wanted) {
        return counters.stream().anyMatch(each -> Texts.fold(each.name()).equals(Texts.fold(wanted)));
    }
}
