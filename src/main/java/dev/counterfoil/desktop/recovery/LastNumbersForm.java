package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.BookRecovery;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The one screen on which an admin clears the holds of a restored book, with each period's last numbers side by side. */
public final class LastNumbersForm {
    private static final ScreenTexts TEXT = HoldStrip.TEXT;

    private final BookSession session;
    private final GridPane grid = Ui.named("last-numbers", Ui.styled(new GridPane(), "facts"));
    private final Map<BookRecovery.Standing, TextField> wentOut = new LinkedHashMap<>();

    private LastNumbersForm(BookSession session) {
        this.session = session;
    }

    public static void show(BookSession session) {
        session.background()
                .runLong(
                        TEXT.get("review.loading"),
                        progress -> {
                            BookRecovery recovery = session.book().recovery();
                            recovery.holdIfBehind();
                            return recovery.standings().stream()
                                    .filter(BookRecovery.Standing::held)
                                    .toList();
                        },
                        held -> {
                            if (held.isEmpty()) {
                                session.notice(TEXT.get("review.nothing"));
                            } else {
                                new LastNumbersForm(session).show(held);
                            }
                        });
    }

    private void show(List<BookRecovery.Standing> held) {
        Form form = session.form(TEXT.get("review.title")).wide().dangerous();
        form.note(TEXT.get("review.text"));
        session.counters().stream()
                .flatMap(counter -> counter.warnings().stream())
                .map(Counter.Warning::description)
                .filter(why -> why.code().equals("hold.two-copies"))
                .findFirst()
                .ifPresent(why -> form.add(Ui.wrapped(ScreenTexts.say(why), "banner", Styles.WARNING)));
        GivenTwiceBanner.addTo(
                form,
                session,
                held.stream().map(BookRecovery.Standing::counter).distinct().toList());
        form.add(grid);
        grid.addRow(
                0,
                Stream.of("counter", "in-book", "seen", "went-out")
                        .map(column -> Ui.whole(Ui.label(TEXT.get("review." + column), "muted")))
                        .toArray(Node[]::new));
        held.forEach(this::addRow);
        if (session.counters().stream().anyMatch(counter -> counter.settings().codes() != null)) {
            form.add(Ui.named("other-codes", Ui.wrapped(TEXT.get("review.other-codes"), "muted")));
        }
        Field<TextField> reason = form.reason();
        form.submit(
                        TEXT.get("review.verb"),
                        () -> prepare(reason.read(Texts::reason)),
                        done -> session.done(TEXT.get("review.done")))
                .onFailure(failure -> session.refresh())
                .show();
    }

    private TextField addRow(BookRecovery.Standing period) {
        TextField last = Ui.named("went-out-" + wentOut.size(), new TextField(proposed(period)));
        last.setAccessibleText(name(period) + " " + TEXT.get("review.went-out"));
        GridPane.setHgrow(last, Priority.ALWAYS);
        wentOut.put(period, last);
        Label name = Ui.wrapped(name(period));
        name.setMinWidth(140);
        last.setPrefColumnCount(9);
        String none = TEXT.get("review.none");
        grid.addRow(
                grid.getRowCount(),
                name,
                Ui.whole(Ui.label(Objects.toString(period.lastInBook(), none))),
                period.behind()
                        ? Ui.whole(
                                Ui.label(TEXT.get("review.behind", period.lastSeen()), Styles.DANGER, Styles.TEXT_BOLD))
                        : Ui.whole(Ui.label(Objects.toString(period.lastSeen(), none))),
                last);
        return last;
    }

    private static String proposed(BookRecovery.Standing period) {
        return Objects.toString(
                period.behind() || period.lastInBook() == null ? period.lastSeen() : period.lastInBook(), "");
    }

    /**
     * A number in another period's line has pushed that period's own answer out. It is moved to a line of its own, and
     * the admin is asked again.
     */
    private void requireOwnLine(BookRecovery.Standing line, TextField typed) {
        String number = typed.getText().strip();
        String period = session.counters().stream()
                .filter(counter -> counter.name().equals(line.counter()) && !number.equals(proposed(line)))
                .map(Counter::settings)
                .flatMap(settings -> settings.match(number).map(settings::periodOf).map(Period::label).stream())
                .findFirst()
                .orElse(line.period());
        if (period.equals(line.period())) {
            return;
        }
        BookRecovery.Standing its = wentOut.keySet().stream()
                .filter(other ->
                        other.counter().equals(line.counter()) && other.period().equals(period))
                .findFirst()
                .orElse(new BookRecovery.Standing(line.counter(), period, null, null, false, true));
        TextField own = Objects.requireNonNullElseGet(wentOut.get(its), () -> addRow(its));
        if (own.getText().equals(proposed(its))) {
            own.setText(number);
        }
        typed.setText(proposed(line));
        typed.requestFocus();
        throw InvalidInputException.because("hold.other-line", number, name(its), name(line));
    }

    private static String name(BookRecovery.Standing period) {
        boolean only = Period.isEndless(period.period()) && Period.codeOf(period.period()) == null;
        return only ? period.counter() : period.counter() + " " + Formats.period(period.period());
    }

    /** Only counters that are still on hold are cleared, so that the form can be sent again after any failure. */
    private Callable<Boolean> prepare(String reason) {
        new LinkedHashMap<>(wentOut).forEach(this::requireOwnLine);
        Map<String, List<String>> numbers = new LinkedHashMap<>();
        wentOut.forEach((period, last) -> {
            List<String> own = numbers.computeIfAbsent(period.counter(), unused -> new ArrayList<>());
            if (!last.getText().isBlank() && !last.getText().equals(period.lastInBook())) {
                own.add(last.getText());
            }
        });
        BookRecovery recovery = session.book().recovery();
        return () -> {
            recovery.standings().stream()
                    .filter(BookRecovery.Standing::held)
                    .map(BookRecovery.Standing::counter)
                    .distinct()
                    .filter(numbers::containsKey)
                    .forEach(counter -> recovery.goOn(counter, numbers.getOrDefault(counter, List.of()), reason));
            return true;
        };
    }
}
