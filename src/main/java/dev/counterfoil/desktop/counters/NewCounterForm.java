package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.exchange.register.PatternGuess;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.WithAmounts;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Makes a counter from the last number used until now, or from a preset. */
public final class NewCounterForm {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private final Form form;
    private final Field<TextField> name;
    private final Field<TextField> last;
    private final SettingsFields fields;
    private final LocalDate today = LocalDate.now(ZoneId.systemDefault());

    private NewCounterForm(BookSession session) {
        String prefix = StartingPoint.freePrefix(session.counters());
        form = session.form(TEXT.get("new.title")).wide();
        name = form.text("name", TEXT.get("name")).prompt(TEXT.get("name.prompt"));
        last = form.text("last", TEXT.get("last"))
                .hint(TEXT.get("last.hint"))
                .prompt(StartingPoint.YEARLY.settings(prefix).format(147, today));
        Field<ComboBox<StartingPoint>> preset = form.choice(
                "preset", TEXT.get("preset"), List.of(StartingPoint.values()), each -> each.title(prefix, today));
        preset.control().setVisibleRowCount(preset.control().getItems().size());
        preset.control().disableProperty().bind(last.control().textProperty().isNotEmpty());
        form.row(last, preset);
        CheckBox amounts = form.check("amounts", TEXT.get("amounts"));
        Field<TextField> tax = form.text("tax", TEXT.get("tax"))
                .holding(TEXT.get("tax.usual"))
                .hint(TEXT.get("tax.hint"))
                .shownWhen(amounts.selectedProperty());
        preset.control()
                .valueProperty()
                .addListener((value, before, now) -> amounts.setSelected(
                        now == StartingPoint.AMOUNTS || (amounts.isSelected() && before != StartingPoint.AMOUNTS)));
        fields = new SettingsFields(form, StartingPoint.YEARLY.settings(prefix));
        preset.control().valueProperty().addListener((value, before, now) -> fields.propose(now.settings(prefix)));
        last.control().textProperty().addListener((text, before, typed) -> {
            if (typed.isBlank()) {
                fields.propose(preset.control().getValue().settings(prefix));
            } else if (preset.control().getValue() == StartingPoint.YEARLY
                    || preset.control().getValue().settings(prefix).match(typed).isEmpty()) {
                PatternGuess.find(typed, today)
                        .ifPresent(guess ->
                                fields.propose(guess.pattern(), guess.restart(), MonthDay.of(guess.fiscalStart(), 1)));
            } else {
                fields.propose(preset.control().getValue().settings(prefix));
            }
            preview();
        });
        fields.onChange(this::preview);
        preview();
        form.write(
                TEXT.get("new.create"),
                () -> {
                    name.required();
                    Settings plain = fields.read(name.read(Settings::named));
                    Settings settings = amounts.isSelected()
                            ? tax.read(percent -> WithAmounts.addTo(plain, percent, Language.current()))
                            : plain;
                    String lastNumber =
                            findLast(settings).map(match -> last.text()).orElse(null);
                    return book -> {
                        book.create(settings, lastNumber);
                        return settings.name();
                    };
                },
                created -> {
                    session.counterSearch().set("");
                    session.select(created);

                    session.notice(TEXT.get("new.done", created));
                    if (preset.control().getValue() == StartingPoint.RANGES) {
                        RangesForm.show(session, created);
                    }
                });
    }

    public static void show(BookSession session) {
        new NewCounterForm(session).form.show();
    }

    private void preview() {
        form.clearErrors();
        try {
            Settings settings = fields.read(Settings.named(TEXT.get("name")));
            // A series that was last used in an earlier period begins again in this one.
            long next = findLast(settings)
                    .filter(match -> match.date() == null
                            || settings.periodOf(match.date()).contains(today))
                    .map(match -> match.value() + settings.step())
                    .orElse(settings.start());
            fields.showPreview(
                    settings, findLast(settings).map(NumberPattern.Match::code).orElse(null), next, today);
        } catch (Field.Invalid e) {
            fields.preview.setText(TEXT.get("preview", "–"));
        } catch (InvalidInputException e) {
            fields.preview.setText(ScreenTexts.say(e.description()));
        }
    }

    private Optional<NumberPattern.Match> findLast(Settings settings) {
        return last.text().isEmpty()
                ? Optional.empty()
                : Optional.of(settings.match(last.text()).orElseThrow(() -> last.invalid(TEXT.get("last.no-fit"))));
    }
}
