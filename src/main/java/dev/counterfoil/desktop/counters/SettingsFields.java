package dev.counterfoil.desktop.counters;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The fields for a counter's settings, which the forms for a new and an existing counter share. */
final class SettingsFields {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;
    private static final List<Restart> RESTARTS = List.of(
            Restart.NEVER,
            Restart.YEARLY,
            Restart.FISCAL,
            Restart.QUARTERLY,
            Restart.MONTHLY,
            Restart.WEEKLY,
            Restart.DAILY);

    final Label preview;
    private final Field<TextField> pattern;
    private final Field<ComboBox<Restart>> restart;
    private final Field<ComboBox<Month>> fiscalStart;
    private final Field<TextField> fiscalDay;
    private final Field<TextField> codes;
    private final Field<ComboBox<Optional<PaymentScheme>>> scheme;
    private boolean fixed;

    private final CheckBox more;
    private final Map<Setting<?>, Field<TextField>> texts = new LinkedHashMap<>();
    private final Map<Setting<?>, CheckBox> switches = new LinkedHashMap<>();

    SettingsFields(Form form, Settings shown) {
        pattern = text(form, "pattern", shown.pattern()).hint(TEXT.get("pattern.hint"));
        pattern.getChildren().add(new TokenMenu(pattern.control()));
        restart = form.choice(
                "restart", ScreenTexts.say(Setting.RESTART.label()), RESTARTS, rule -> TEXT.word("restart", rule));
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
        fiscalDay = text(form, "fiscal-day", shown.fiscalStartDay().getDayOfMonth());
        fiscalDay.setMaxWidth(64);
        codes = text(
                        form,
                        "codes",
                        shown.codes() == null || shown.codes().isAny()
                                ? null
                                : String.join(", ", shown.codes().listed()))
                .hint(TEXT.get("codes.hint"))
                .shownWhen(pattern.control()
                        .textProperty()
                        .map(typed -> Texts.fold(typed).contains("{CODE}")));
        scheme = form.choice(
                "payment-scheme",
                TEXT.get("payment"),
                Ui.noneOr(List.of(PaymentScheme.values())),
                each -> each.map(kind -> TEXT.word("payment", kind)).orElse(TEXT.get("payment.none")));
        scheme.control().setValue(Optional.ofNullable(shown.paymentScheme()));
        form.row(
                new VBox(12, pattern, codes),
                new VBox(
                        12,
                        restart,
                        Ui.showWhen(new HBox(8, Ui.grow(fiscalStart), fiscalDay), fiscalStart.visibleProperty()),
                        scheme));
        preview = form.add(Ui.message("preview", "preview"));
        more = form.check("more", TEXT.get("more"));
        scheme.shownWhen(
                more.selectedProperty().or(scheme.control().valueProperty().isNotEqualTo(Optional.empty())));
        addTheRest(form, shown);
        form.onFailure(failure -> {
            if (failure instanceof RefusedException refusal
                    && refusal.reason() == RefusedException.Reason.PATTERN_TAKEN) {
                more.setSelected(true);
                CheckBox samePattern = requireNonNull(switches.get(Setting.ALLOW_SAME_PATTERN));
                // Only what has been laid out can be scrolled to.
                samePattern.getScene().getRoot().applyCss();
                samePattern.getScene().getRoot().layout();
                samePattern.requestFocus();
            }
        });
    }

    /** Adds a field for each setting that has none of its own: the numbers in pairs, then the texts, then the switches. */
    private void addTheRest(Form form, Settings shown) {
        List<Setting<?>> rest = Setting.without(Setting.Trait.OWN_FIELD);
        List<Field<TextField>> numbers = new ArrayList<>();
        for (Setting<?> setting : rest) {
            if (setting.type() != Setting.Type.SWITCH) {
                Field<TextField> field = form.text(setting.key(), ScreenTexts.say(setting.label()))
                        .holding(shown.find(setting));
                TEXT.find(setting.key() + ".prompt").ifPresent(field.control()::setPromptText);
                texts.put(setting, field);
                if (setting.type() == Setting.Type.LONG || setting.type() == Setting.Type.INT) {
                    numbers.add(field);
                }
            }
        }
        for (int i = 0; i < numbers.size(); i += 2) {
            Ui.showWhen(
                    form.row(numbers.subList(i, Math.min(i + 2, numbers.size())).toArray(Region[]::new)),
                    more.selectedProperty());
        }
        texts.values().stream()
                .filter(field -> !numbers.contains(field))
                .forEach(field -> Ui.showWhen(form.row(field), more.selectedProperty()));
        rest.stream().filter(setting -> setting.type() == Setting.Type.SWITCH).forEach(setting -> {
            CheckBox box =
                    Ui.showWhen(form.check(setting.key(), ScreenTexts.say(setting.label())), more.selectedProperty());
            box.setSelected(Boolean.TRUE.equals(shown.find(setting)));
            switches.put(setting, box);
        });
    }

    void onChange(Runnable listener) {
        Field.onChange(listener, pattern, codes, fiscalDay, restart, fiscalStart, scheme);
        texts.values().forEach(field -> Field.onChange(listener, field));
    }

    /** Fills in how the numbers are written and when they begin again. */
    void propose(NumberPattern proposed, Restart rule, MonthDay fiscal) {
        pattern.control().setText(proposed.toString());
        restart.control().setValue(rule);
        fiscalStart.control().setValue(fiscal.getMonth());
        fiscalDay.control().setText(Integer.toString(fiscal.getDayOfMonth()));
    }

    void propose(Settings preset) {
        propose(preset.pattern(), preset.restart(), preset.fiscalStartDay());
        scheme.control().setValue(Optional.ofNullable(preset.paymentScheme()));
    }

    /** Locks what cannot change once a counter has numbers. One that has not restarted yet can still begin to. */
    void fix(boolean hasRestarted) {
        fixed = true;
        Stream.of(Setting.START, Setting.STEP)
                .map(setting -> requireNonNull(texts.get(setting)))
                .forEach(field -> field.control().setDisable(true));
        Stream.of(restart, fiscalStart, fiscalDay)
                .forEach(field -> field.control().setDisable(hasRestarted));
        restart.hint(TEXT.get(hasRestarted ? "fixed" : "restart.coming"));
    }

    /** Returns the settings as typed, or throws {@link Field.Invalid} or {@link InvalidInputException}. */
    Settings read(Settings.Builder builder) {
        pattern.clearError();
        NumberPattern typed = pattern.read(NumberPattern::parse);
        Restart rule = restart.control().getValue();
        Month month = fiscalStart.control().getValue();
        MonthDay fiscal = fiscalStart.isVisible() || fixed
                ? MonthDay.of(month, fiscalDay.number(1, month.minLength()))
                : MonthDay.of(1, 1);
        builder.codes(!typed.showsCode() ? null : codes.text().isEmpty() ? CodeList.ANY : codes.read(CodeList::parse))
                .paymentScheme(scheme.control().getValue().orElse(null));
        typed.findMissingToken(rule, fiscal).ifPresent(token -> {
            throw pattern.invalid(TEXT.get("pattern.repeats", ScreenTexts.say(token)));
        });
        try {
            texts.forEach((setting, field) -> field.read(text ->
                    builder.setText(setting, text.isEmpty() && setting.usual() == null ? null : field.required())));
            switches.forEach((setting, box) -> builder.setText(setting, Boolean.toString(box.isSelected())));
            return builder.pattern(typed).restart(rule).fiscalStart(fiscal).build();
        } catch (Field.Invalid e) {
            more.setSelected(true);
            throw e;
        }
    }

    /** Shows the first three numbers from a value on, and what follows from the settings: another code, period or reference. */
    void showPreview(Settings typed, @Nullable String code, long value, LocalDate today) {
        CodeList list = typed.codes();
        List<Settings> counts = list == null
                ? List.of(typed)
                : Stream.concat(
                                Stream.ofNullable(code),
                                list.isAny() ? Stream.of("ABC", "XYZ") : list.listed().stream())
                        .distinct()
                        .limit(2)
                        .map(typed::forCode)
                        .toList();
        Settings settings = counts.get(0);
        StringJoiner numbers = new StringJoiner("   ");
        long last = Objects.requireNonNullElse(settings.end(), Long.MAX_VALUE);
        for (long i = 0, next = value;
                i < 3 && next >= 0 && next <= last;
                next = settings.valueAfter(value, ++i, today)) {
            numbers.add(settings.format(next, today));
        }
        StringJoiner text = new StringJoiner("\n").add(TEXT.get("preview", numbers));
        counts.stream()
                .skip(1)
                .forEach(other -> text.add(TEXT.get("preview.code", other.format(other.start(), today))));
        settings.findPaymentReference(settings.format(value, today))
                .ifPresent(reference -> text.add(TEXT.get("preview.payment", reference)));
        if (settings.restart() != Restart.NEVER) {
            LocalDate then = settings.periodOf(today).last().plusDays(1);
            text.add(TEXT.get("preview.then", Formats.date(then), settings.format(settings.start(), then)));
        }
        preview.setText(text.toString());
    }

    private static Field<TextField> text(Form form, String id, @Nullable Object value) {
        return form.text(id, TEXT.get(id)).holding(value);
    }
}
