package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Review.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/**
 * The one sheet on which an admin lets a stopped book go on: what the computers have brought back, who has not been heard from,
 * and each period's last number.
 */
public final class LastNumbersForm {
    private static final ScreenTexts TEXT = HoldStrip.TEXT;

    private final BookSession session;
    private final Review review;
    private final Form form;
    private final GridPane grid = Ui.named("last-numbers", Ui.styled(new GridPane(), "facts"));
    private final Map<Standing, TextField> wentOut = new LinkedHashMap<>();
    private final Field<ComboBox<Review.Way>> way;

    private LastNumbersForm(BookSession session, Review review) {
        this.session = session;
        this.review = review;
        form = session.form(TEXT.get("review.title")).wide().dangerous();
        HandedInNotes.addTo(form, review.handedIn());
        if (!review.unheard().isEmpty()) {
            form.add(Ui.named(
                    "unheard",
                    Ui.wrapped(
                            ScreenTexts.say(Message.of("hold.unheard", review.unheard())), "banner", Styles.WARNING)));
        }
        form.note(TEXT.get("review.text"));
        form.add(grid);
        grid.addRow(
                0,
                Stream.of("counter", "in-book", "seen", "went-out")
                        .map(column -> Ui.whole(Ui.label(TEXT.get("review." + column), "muted")))
                        .toArray(Node[]::new));
        review.standings().stream().filter(Standing::held).forEach(this::addRow);
        if (session.counters().stream().anyMatch(counter -> counter.settings().codes() != null)) {
            form.add(Ui.named("other-codes", Ui.wrapped(TEXT.get("review.other-codes"), "muted")));
        }
        Field<TextField> reason = form.reason();
        way = form.choice(
                "way",
                TEXT.get("review.way"),
                Stream.of(Review.Way.values())
                        .filter(each -> each != Review.Way.PRACTICE
                                || !review.handedIn().isEmpty())
                        .toList(),
                each -> TEXT.word("way", each));
        form.row(reason, way);
        way.control().valueProperty().addListener((value, before, now) -> {
            wentOut.forEach((period, last) -> last.setText(
                    Objects.toString(now == Review.Way.PUT_BACK ? period.lastSeen() : period.lastInBook(), "")));
            form.submitButton().setText(verb());
        });
        form.button("look-again", TEXT.get("review.again"), form.closing(() -> show(session)));
        form.submit(verb(), () -> prepare(reason.read(Texts::reason)), done -> session.done(TEXT.get("review.done")))
                .onFailure(failure -> session.refresh());
    }

    public static void show(BookSession session) {
        session.background()
                .runLong(
                        TEXT.get("review.loading"),
                        progress -> session.book().recovery().review(),
                        review -> {
                            if (review.standings().stream().noneMatch(Standing::held)) {
                                session.notice(TEXT.get("review.nothing"));
                            } else {
                                new LastNumbersForm(session, review).form.show();
                            }
                        });
    }

    private String verb() {
        return TEXT.get(
                review.handedIn().isEmpty() || way.control().getValue() != Review.Way.PUT_BACK
                        ? "review.verb"
                        : "review.verb-handed-in");
    }

    private TextField addRow(Standing period) {
        TextField last = Ui.named("went-out-" + wentOut.size(), new TextField(Objects.toString(period.lastSeen(), "")));
        last.setAccessibleText(name(period) + " " + TEXT.get("review.went-out"));
        GridPane.setHgrow(last, Priority.ALWAYS);
        wentOut.put(period, last);
        Label name = Ui.wrapped(name(period));
        name.setMinWidth(140);
        last.setPrefColumnCount(9);
        grid.addRow(
                grid.getRowCount(),
                name,
                Ui.whole(Ui.label(Objects.toString(period.lastInBook(), TEXT.get("review.none")))),
                Ui.whole(Ui.label(period.behind() ? Objects.toString(period.lastSeen(), "") : "–", Styles.TEXT_BOLD)),
                last);
        return last;
    }

    /** Tells whether a line says no more than is known, so that it need not be read: it may be under a pattern that is lost. */
    private boolean isKnown(Standing period, String number) {
        return number.isEmpty()
                || number.equals(period.lastInBook())
                || (number.equals(period.lastSeen()) && way.control().getValue() == Review.Way.PUT_BACK);
    }

    /** A number in another period's line has pushed that period's own answer out. It is moved to a line of its own, and the admin is asked again. */
    private void requireOwnLine(Standing line, TextField typed) {
        String number = typed.getText().strip();
        String period = session.counters().stream()
                .filter(counter -> counter.name().equals(review.names().get(line.id())) && !isKnown(line, number))
                .map(Counter::settings)
                .flatMap(settings -> settings.match(number).map(settings::periodOf).map(Period::label).stream())
                .findFirst()
                .orElse(line.period());
        if (period.equals(line.period())) {
            return;
        }
        Standing its = wentOut.keySet().stream()
                .filter(other -> other.id() == line.id() && other.period().equals(period))
                .findFirst()
                .orElse(new Standing(line.id(), line.counter(), period, null, null, false, true));
        TextField own = Objects.requireNonNullElseGet(wentOut.get(its), () -> addRow(its));
        if (isKnown(its, own.getText().strip())) {
            own.setText(number);
        }
        typed.setText(Objects.toString(line.lastSeen(), ""));
        typed.requestFocus();
        throw InvalidInputException.because("hold.other-line", number, name(its), name(line));
    }

    private static String name(Standing period) {
        boolean only = Period.isEndless(period.period()) && Period.codeOf(period.period()) == null;
        return only ? period.counter() : period.counter() + " " + Formats.period(period.period());
    }

    /** What has been done is not done again, so the form can be sent once more after any failure. */
    private Callable<Review.Outcome> prepare(String reason) {
        new LinkedHashMap<>(wentOut).forEach(this::requireOwnLine);
        Map<Long, List<String>> numbers = new HashMap<>();
        wentOut.forEach((period, last) -> {
            if (!isKnown(period, last.getText().strip())) {
                numbers.computeIfAbsent(period.id(), unused -> new ArrayList<>())
                        .add(last.getText());
            }
        });
        Review.Way chosen = way.control().getValue();
        return () -> session.book().recovery().goOn(review, numbers, reason, chosen);
    }
}
