package dev.counterfoil.desktop.counters;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Renames a counter or changes its settings. */
public final class EditCounterForm {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private EditCounterForm() {}

    public static void show(BookSession session) {
        Counter counter = session.counter();
        Settings before = counter.settings();
        Form form = session.form(TEXT.get("edit.title", counter.name())).wide();
        Field<TextField> name = form.text("name", TEXT.get("name"));
        name.control().setText(counter.name());
        SettingsFields fields = new SettingsFields(form, before);
        if (counter.last() != null) {
            fields.fix();
        }
        Field<TextField> reason = form.reason();
        Optional<Long> next = Optional.ofNullable(counter.next())
                .flatMap(text -> before.pattern().match(text, before.fiscalStart()))
                .map(NumberPattern.Match::value);
        Runnable preview = () -> {
            try {
                Settings typed = fields.read(before.toBuilder());
                next.ifPresent(value ->
                        fields.showPreview(typed, value == before.start() ? typed.start() : value, counter.today()));
            } catch (Field.Invalid | InvalidInputException e) {
                fields.preview.setText(TEXT.get("preview", "–"));
            }
        };
        fields.onChange(preview);
        preview.run();
        form.submit(
                        TEXT.get("edit.save"),
                        () -> {
                            name.required();
                            Settings after = fields.read(name.read(before.toBuilder()::name));
                            if (after.equals(before)) {
                                throw new InvalidInputException(Message.of("window.nothing-changed"));
                            }
                            String why = reason.read(Texts::reason);
                            Counterfoil book = session.book().withKey(form.key());
                            return () -> {
                                book.change(counter.name(), builder -> applyDifferences(before, after, builder), why);
                                return after.name();
                            };
                        },
                        saved -> {
                            session.select(saved);
                            if (!fields.read(before.toBuilder()).pattern().equals(before.pattern())) {
                                OverlapNotice.show(session, saved);
                            }
                            session.refresh();
                            session.notice(TEXT.get("edit.done", saved));
                        })
                .show();
    }

    /** Sets only what this form changed, so that another admin's change of something else meanwhile stays. */
    private static void applyDifferences(Settings before, Settings after, Settings.Builder builder) {
        BiConsumer<Function<Settings, @Nullable Object>, Runnable> ifChanged = (part, set) -> {
            if (!Objects.equals(part.apply(before), part.apply(after))) {
                set.run();
            }
        };
        ifChanged.accept(Settings::name, () -> builder.name(after.name()));
        ifChanged.accept(Settings::pattern, () -> builder.pattern(after.pattern()));
        ifChanged.accept(Settings::restart, () -> builder.restart(after.restart()));
        ifChanged.accept(Settings::fiscalStart, () -> builder.fiscalStart(after.fiscalStart()));
        ifChanged.accept(Settings::zone, () -> builder.zone(after.zone()));
        ifChanged.accept(Settings::start, () -> builder.start(after.start()));
        ifChanged.accept(Settings::step, () -> builder.step(after.step()));
        ifChanged.accept(Settings::end, () -> builder.end(after.end()));
        ifChanged.accept(Settings::warnAt, () -> builder.warnAt(after.warnAt()));
        ifChanged.accept(Settings::maxLength, () -> builder.maxLength(after.maxLength()));
        ifChanged.accept(Settings::daysAhead, () -> builder.daysAhead(after.daysAhead()));
        ifChanged.accept(Settings::strictDateOrder, () -> builder.strictDateOrder(after.strictDateOrder()));
        ifChanged.accept(Settings::feeds, () -> builder.feeds(after.feeds()));
        builder.allowSamePattern(after.allowSamePattern());
    }
}
