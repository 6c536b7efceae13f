package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.Optional;
import javafx.scene.control.TextField;

/** Renames a counter or changes its settings. */
public final class EditCounterForm {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private EditCounterForm() {}

    public static void show(BookSession session) {
        Counter counter = session.counter();
        Settings before = counter.settings();
        Form form = session.form(TEXT.get("edit.title", counter.name())).wide();
        Field<TextField> name = form.text("name", TEXT.get("name")).holding(counter.name());
        SettingsFields fields = new SettingsFields(form, before);
        if (counter.last() != null) {
            fields.fix(!Period.isEndless(before.periodOf(counter.today()).label()));
        }
        Field<TextField> reason = form.reason();
        Optional<NumberPattern.Match> next = Optional.ofNullable(counter.next()).flatMap(before::match);
        Optional<NumberPattern.Match> last = Optional.ofNullable(counter.last())
                .flatMap(before::match)
                .filter(match -> match.code() != null
                        && (match.date() == null || before.periodOf(match).contains(counter.today())));
        long value = next.map(NumberPattern.Match::value)
                .or(() -> last.map(match -> match.value() + before.step()))
                .orElse(before.start());
        boolean restartsLater = counter.last() != null && before.restart() == Restart.NEVER;
        Runnable preview = () -> {
            try {
                Settings typed = fields.read(before.toBuilder()
                        .restartFrom(restartsLater ? counter.today().plusDays(1) : before.restartFrom()));
                if (next.isPresent() || typed.codes() != null) {
                    fields.showPreview(
                            typed,
                            last.map(NumberPattern.Match::code).orElse(null),
                            value == before.start() ? typed.start() : value,
                            counter.today());
                }
            } catch (Field.Invalid e) {
                fields.preview.setText(TEXT.get("preview", "–"));
            } catch (InvalidInputException e) {
                fields.preview.setText(ScreenTexts.say(e.description()));
            }
        };
        fields.onChange(preview);
        preview.run();
        form.write(
                        TEXT.get("edit.save"),
                        () -> {
                            name.required();
                            Settings after = fields.read(name.read(before.toBuilder()::name));
                            if (after.equals(before)) {
                                throw InvalidInputException.because("window.nothing-changed");
                            }
                            String why = reason.read(Texts::reason);
                            return book -> {
                                book.change(counter.name(), builder -> builder.changeAs(before, after), why);
                                return after.name();
                            };
                        },
                        saved -> {
                            session.select(saved);

                            session.done(TEXT.get("edit.done", saved));
                        })
                .show();
    }
}
