package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Formats;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The fields for a counter's settings, which the forms for a new and an existing counter share. */
final class SettingsFields {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    final Field<TextField> pattern;
    final Field<ComboBox<Restart>> restart;
    final Field<ComboBox<Month>> fiscalStart;
    final Label preview;

    private final CheckBox more;
    private final Field<TextField> start;
    private final Field<TextField> step;
    private final Field<TextField> end;
    private final Field<TextField> warnAt;
    private final Field<TextField> maxLength;
    private final Field<TextField> daysAhead;
    private final Field<TextField> zone;
    private final Field<TextField> feeds;
    private final CheckBox strict;
    private final CheckBox samePattern;

    SettingsFields(Form form, Settings shown) {
        pattern = text(form, "pattern", shown.pattern()).hint(TEXT.get("pattern.hint"));
        restart = form.choice(
                "restart", TEXT.get("restart"), List.of(Restart.values()), rule -> TEXT.word("restart", rule));
        restart.control().setValue(shown.restart());
        fiscalStart = form.choice(
                "fiscal-start",
                TEXT.get("fiscal-start"),
                List.of(Month.values()),
                month -> month.getDisplayName(TextStyle.FULL_STANDALONE, Locale.getDefault()));
        fiscalStart.control().setValue(Month.of(shown.fiscalStart()));
        fiscalStart.shownWhen(Bindings.createBooleanBinding(
                () -> restart.control().getValue() == Restart.FISCAL
                        || Texts.fold(pattern.text()).contains("{FY"),
                restart.control().valueProperty(),
                pattern.control().textProperty()));
        form.row(pattern, new VBox(12, restart, fiscalStart));
        preview = form.add(Ui.message("preview", "preview"));
        more = form.check("more", TEXT.get("more"));
        start = text(form, "start", shown.start());
        step = text(form, "step", shown.step());
        end = text(form, "end", shown.end());
        warnAt = text(form, "warn-at", shown.warnAt());
        maxLength = text(form, "max-length", shown.maxLength());
        daysAhead = text(form, "days-ahead", shown.daysAhead());
        zone = text(form, "zone", shown.zone());
        feeds = text(form, "feeds", shown.feeds());
        feeds.control().setPromptText(TEXT.get("feeds.prompt"));
        List<Node> rows =
                List.of(form.row(start, step, end, warnAt), form.row(maxLength, daysAhead), form.row(zone, feeds));
        strict = form.check("strict", TEXT.get("strict"));
        strict.setSelected(shown.strictDateOrder());
        samePattern = form.check("same-pattern", TEXT.get("same-pattern"));
        Stream.concat(rows.stream(), Stream.of(strict, samePattern))
                .forEach(node -> Ui.showWhen(node, more.selectedProperty()));
    }

    void onChange(Runnable listener) {
        Stream.of(pattern, start, step, end, warnAt, maxLength, daysAhead, zone)
                .forEach(field -> field.control().textProperty().addListener((text, before, after) -> listener.run()));
        Stream.of(restart, fiscalStart)
                .forEach(
                        field -> field.control().valueProperty().addListener((value, before, after) -> listener.run()));
    }

    /** Locks what cannot change once a counter has numbers. */
    void fix() {
        Stream.of(restart, fiscalStart, start, step)
                .forEach(field -> field.control().setDisable(true));
        restart.hint(TEXT.get("fixed"));
    }

    /** Returns the settings as typed, or throws {@link Field.Invalid} or {@link InvalidInputException}. */
    Settings read(Settings.Builder builder) {
        pattern.clearError();
        NumberPattern typed = pattern.read(NumberPattern::parse);
        Restart rule = restart.control().getValue();
        int month = fiscalStart.isVisible() || fiscalStart.control().isDisable()
                ? fiscalStart.control().getValue().getValue()
                : 1;
        typed.findMissingToken(rule, month).ifPresent(token -> {
            throw pattern.invalid(TEXT.get("pattern.repeats", token));
        });
        try {
            return builder.pattern(typed)
                    .restart(rule)
                    .fiscalStart(month)
                    .start(start.number())
                    .step(step.number())
                    .end(end.optionalNumber())
                    .warnAt(warnAt.optionalNumber())
                    .maxLength(maxLength.text().isEmpty() ? null : maxLength.number(1, Integer.MAX_VALUE))
                    .daysAhead(daysAhead.number(0, Integer.MAX_VALUE))
                    .zone(zone.read(SettingsFields::zoneOf))
                    .feeds(feeds.text().isEmpty() ? null : feeds.text())
                    .strictDateOrder(strict.isSelected())
                    .allowSamePattern(samePattern.isSelected())
                    .build();
        } catch (Field.Invalid e) {
            more.setSelected(true);
            throw e;
        }
    }

    /** Shows the first three numbers from a value on, and the first of the next period. */
    void showPreview(Settings settings, long value, LocalDate today) {
        StringJoiner numbers = new StringJoiner("   ");
        long last = Objects.requireNonNullElse(settings.end(), Long.MAX_VALUE);
        for (long i = 0, next = value; i < 3 && next >= 0 && next <= last; i++, next += settings.step()) {
            numbers.add(settings.format(next, today));
        }
        String text = TEXT.get("preview", numbers);
        if (settings.restart() != Restart.NEVER) {
            LocalDate then = settings.periodOf(today).last().plusDays(1);
            text += "\n" + TEXT.get("preview.then", Formats.date(then), settings.format(settings.start(), then));
        }
        preview.setText(text);
    }

    private static ZoneId zoneOf(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException e) {
            throw new InvalidInputException(Message.of("window.not-a-zone", text), e);
        }
    }

    private static Field<TextField> text(Form form, String id, @Nullable Object value) {
        Field<TextField> field = form.text(id, TEXT.get(id));
        field.control().setText(Objects.toString(value, ""));
        return field;
    }
}
