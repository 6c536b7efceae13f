package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.CodeField;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Resets a counter, but only from the state that the admin was shown. */
public final class ResetForm {
    private static final ScreenTexts TEXT = ScreenTexts.of("reset");

    /** The period's next value, and what the typed reset would do or why it would be refused. */
    private record Preview(
            long now, LocalDate date, @Nullable ResetResult result, String refusal) {}

    private final BookSession session;
    private final Counter counter;
    private final Form form;
    private final Background.Latest previews;
    private final Label before = Ui.named("reset-before", Ui.wrapped("…", "reset-number"));
    private final Label after = Ui.named("reset-after", Ui.wrapped("–", "reset-number"));
    private final Label effect = Ui.message("reset-effect");
    private final Field<TextField> next;
    private final Field<DateField> date;
    private final CodeField code;
    private final Field<TextField> pattern;
    private final CheckBox withdraw;
    private final Field<TextField> confirmation;
    private final Field<TextField> reason;
    private @Nullable Preview shown;

    private ResetForm(BookSession session) {
        this.session = session;
        counter = session.counter();
        previews = session.background().latest();
        form = session.form(TEXT.get("title", counter.name())).wide().dangerous();
        VBox handedIn = HandedInNotes.addTo(form, List.of());
        if (HoldStrip.isHeld(counter)) {
            session.background()
                    .run(
                            session.book().recovery()::review,
                            review -> HandedInNotes.fill(handedIn, review.handedIn()),
                            form::error);
        }
        form.row(box(TEXT.get("before"), before), box(TEXT.get("after"), after));
        code = CodeField.in(session, form);
        next = form.text("next", TEXT.get("next"));
        date = form.date("reset-date", TEXT.get("date"));
        date.control().setToday(counter.today());
        date.control().set(counter.today());
        Ui.show(date, counter.settings().restart() != Restart.NEVER);
        pattern = form.text("reset-pattern", TEXT.get("pattern"))
                .prompt(counter.settings().pattern().toString());
        form.row(code.field, next, date, pattern);
        code.onChange(this::preview);
        // What comes and goes stands last, so that the tick never appears where the user is about to click.
        reason = form.reason();
        form.add(effect);
        withdraw = form.check("withdraw", TEXT.get("withdraw"));
        Ui.show(withdraw, false);
        confirmation =
                form.text("confirm-name", TEXT.get("confirm", counter.name())).shownWhen(withdraw.selectedProperty());

        Field.onChange(this::preview, next, date, pattern);
        withdraw.selectedProperty().addListener((selected, before, now) -> preview());
    }

    /** Shows the form, with the next value that would mend a warning if there is one. */
    public static void show(BookSession session, @Nullable Long proposed) {
        ResetForm reset = new ResetForm(session);
        reset.form
                .write(TEXT.get("reset"), reset::prepare, result -> session.done(TEXT.get("done", result.after())))
                .onFailure(failure -> {
                    if (failure instanceof RefusedException) {
                        reset.preview();
                    }
                })
                .show();
        reset.next.control().setText(Objects.toString(proposed, ""));
        reset.preview();
    }

    private Function<Book, ResetResult> prepare() {
        next.required();
        Reset typed = read();
        if (typed.withdraw() && !Texts.fold(confirmation.text()).equals(Texts.fold(counter.name()))) {
            throw confirmation.invalid(TEXT.get("confirm.wrong"));
        }
        String why = reason.read(Texts::reason);
        if (shown == null) {
            preview();
            throw InvalidInputException.because("window.reset-not-previewed");
        }
        Reset reset = typed.withExpectNext(shown.now());
        return book -> book.reset(counter.name(), reset, why);
    }

    private Reset read() {
        NumberPattern newPattern = pattern.text().isEmpty() ? null : pattern.read(NumberPattern::parse);
        Settings settings = counter.settings();
        Optional<NumberPattern.Match> whole = Objects.requireNonNullElse(newPattern, settings.pattern())
                .match(next.text(), settings.fiscalStartDay());
        LocalDate day = readDate();
        String its = code.read();
        if (whole.map(NumberPattern.Match::code)
                .filter(named -> !named.equals(its))
                .isPresent()) {
            throw next.invalid(TEXT.get("other-code"));
        }
        if (whole.map(NumberPattern.Match::date)
                .filter(named -> !settings.periodOf(named).contains(day))
                .isPresent()) {
            throw next.invalid(TEXT.get("other-period"));
        }
        long value = whole.map(NumberPattern.Match::value).orElseGet(next::number);
        return next.read(text -> Reset.to(value))
                .withDate(day)
                .withCode(its)
                .withPattern(newPattern)
                .withWithdraw(withdraw.isSelected());
    }

    private LocalDate readDate() {
        return Objects.requireNonNullElse(date.date(), counter.today());
    }

    private void preview() {
        shown = null;
        previews.drop();
        after.setText("–");
        next.clearError();
        if (code.isAwaited()) {
            before.setText("–");
            effect.setText("");
            return;
        }
        try {
            String its = code.read();
            LocalDate day = readDate();
            Reset reset = next.text().isEmpty() ? null : read();
            previews.run(
                    () -> ask(its, day, reset),
                    this::show,
                    failure -> Ui.say(effect, Styles.DANGER, session.window().explainCause(failure)));
        } catch (Field.Invalid e) {
            effect.setText("");
        } catch (InvalidInputException e) {
            Ui.say(effect, Styles.DANGER, ScreenTexts.say(e.description()));
        }
    }

    private Preview ask(@Nullable String its, LocalDate day, @Nullable Reset reset) {
        try {
            ResetResult result = reset == null ? null : session.book().previewReset(counter.name(), reset);
            return new Preview(
                    result == null ? session.book().codes().nextValue(counter.name(), its, day) : result.beforeValue(),
                    day,
                    result,
                    "");
        } catch (RefusedException | InvalidInputException e) {
            return new Preview(
                    session.book().codes().nextValue(counter.name(), its, day),
                    day,
                    null,
                    ScreenTexts.say(e.description()));
        }
    }

    private void show(Preview preview) {
        shown = preview;
        ResetResult result = preview.result();
        before.setText(
                result == null
                        ? counter.settings().forCode(code.read()).format(preview.now(), preview.date())
                        : result.before());
        Ui.show(withdraw, withdraw.isSelected() || (!preview.refusal().isEmpty() && read().next() < preview.now()));
        if (result == null) {
            Ui.say(effect, Styles.DANGER, preview.refusal());
            return;
        }
        after.setText(result.after());
        List<String> lines = new ArrayList<>();
        Map.of("lost", result.lost(), "skipped", result.skipped(), "withdrawn", result.withdrawn()).entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .sorted(Map.Entry.comparingByKey())
                .forEach(count -> lines.add(TEXT.counted(count.getKey(), count.getValue())));
        if (result.newSeries()) {
            lines.add(TEXT.get("new-series"));
        }
        String style = result.withdrawn() > 0 ? Styles.DANGER : lines.isEmpty() ? Styles.ACCENT : Styles.WARNING;
        if (result.liftsHold()) {
            lines.add(TEXT.get("lifts-hold"));
        }
        Ui.say(effect, style, lines.isEmpty() ? TEXT.get("harmless") : String.join("\n", lines));
    }

    private static VBox box(String title, Label number) {
        return Ui.styled(new VBox(Ui.label(title, "next-caption"), number), "reset-box");
    }
}
