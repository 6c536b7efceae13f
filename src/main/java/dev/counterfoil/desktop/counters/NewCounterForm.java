package dev.counterfoil.desktop.counters;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.exchange.register.PatternGuess;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Makes a counter from the last number used until now, or from a preset. */
public final class NewCounterForm {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private record Preset(String pattern, Restart restart) {}

    private static final List<Preset> PRESETS = List.of(
            new Preset("INV-{YYYY}-{N:4}", Restart.YEARLY),
            new Preset("INV-{N:5}", Restart.NEVER),
            new Preset("{YYYY}{MM}-{N:3}", Restart.MONTHLY),
            new Preset("{N}/{MM}/{YYYY}", Restart.MONTHLY),
            new Preset("INV/{FY:2}-{FYE:2}/{N:4}", Restart.FISCAL),
            new Preset("CN-{YYYY}-{N:4}", Restart.YEARLY),
            new Preset("{N}", Restart.NEVER));

    private final Form form;
    private final Field<TextField> name;
    private final Field<TextField> last;
    private final SettingsFields fields;
    private final LocalDate today = LocalDate.now(ZoneId.systemDefault());

    private NewCounterForm(BookSession session) {
        form = session.form(TEXT.get("new.title")).wide();
        name = form.text("name", TEXT.get("name"));
        name.control().setPromptText(TEXT.get("name.prompt"));
        last = form.text("last", TEXT.get("last")).hint(TEXT.get("last.hint"));
        last.control().setPromptText("RE-" + today.getYear() + "-0147");
        Field<ComboBox<Preset>> preset = form.choice("preset", TEXT.get("preset"), PRESETS, this::title);
        preset.control().disableProperty().bind(last.control().textProperty().isNotEmpty());
        form.row(last, preset);
        fields = new SettingsFields(form, settingsOf(PRESETS.get(0)));
        preset.control().valueProperty().addListener((value, before, now) -> propose(settingsOf(now)));
        last.control().textProperty().addListener((text, before, typed) -> {
            if (typed.isBlank()) {
                propose(settingsOf(preset.control().getValue()));
            } else {
                PatternGuess.find(typed, today)
                        .ifPresent(guess -> propose(guess.pattern(), guess.restart(), guess.fiscalStart()));
            }
            preview();
        });
        fields.onChange(this::preview);
        preview();
        form.submit(
                TEXT.get("new.create"),
                () -> {
                    name.required();
                    Settings settings = fields.read(name.read(Settings::named));
                    String lastNumber =
                            findLast(settings).map(match -> last.text()).orElse(null);
                    Counterfoil book = session.book().withKey(form.key());
                    return () -> {
                        book.create(settings, lastNumber);
                        return settings.name();
                    };
                },
                created -> {
                    session.counterSearch().set("");
                    session.select(created);
                    OverlapNotice.show(session, created);
                    session.notice(TEXT.get("new.done", created));
                });
    }

    public static void show(BookSession session) {
        new NewCounterForm(session).form.show();
    }

    private void propose(Settings preset) {
        propose(preset.pattern(), preset.restart(), preset.fiscalStart());
    }

    private void propose(NumberPattern pattern, Restart restart, int fiscalStart) {
        fields.pattern.control().setText(pattern.toString());
        fields.restart.control().setValue(restart);
        fields.fiscalStart.control().setValue(Month.of(fiscalStart));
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
            fields.showPreview(settings, next, today);
        } catch (Field.Invalid e) {
            fields.preview.setText(TEXT.get("preview", "–"));
        } catch (InvalidInputException e) {
            fields.preview.setText(ScreenTexts.say(e.description()));
        }
    }

    private Optional<NumberPattern.Match> findLast(Settings settings) {
        return last.text().isEmpty()
                ? Optional.empty()
                : Optional.of(settings.pattern()
                        .match(last.text(), settings.fiscalStart())
                        .orElseThrow(() -> last.invalid(TEXT.get("last.no-fit"))));
    }

    private String title(Preset preset) {
        return settingsOf(preset).format(1, today) + " · " + TEXT.word("rule", preset.restart());
    }

    private static Settings settingsOf(Preset preset) {
        return Settings.named(TEXT.get("name"))
                .pattern(preset.pattern())
                .restart(preset.restart())
                .fiscalStart(preset.restart() == Restart.FISCAL ? 4 : 1)
                .build();
    }
}
