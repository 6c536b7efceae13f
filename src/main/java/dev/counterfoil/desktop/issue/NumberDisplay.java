package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Setting;
import dev.counterfoil.tasks.IssueOutcome;
import dev.counterfoil.tasks.Issuing;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The number that was issued last, as the largest thing on screen. It fades once it is not what a paste gives. */
final class NumberDisplay extends VBox {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;
    private static final int MOST_LOOKED_BACK = 1_000;

    private final BookSession session;
    private final Issuing issuing;
    private final Background.Latest lookUps;
    private final Label number = Ui.named("issued-number", Ui.label("", "issued-number"));
    private final Label caption = Ui.named("issued-caption", Ui.label("", "issued-caption"));
    private final Button copy = Ui.iconButton("copy-issued", Feather.COPY, TEXT.get("copy-again"), this::copy);
    private final Button payment =
            Ui.styled(Ui.button("payment-reference", "", this::copyPaymentReference), Styles.FLAT, Styles.SMALL);
    private final HBox line = Ui.row(number, copy);
    private final Label prompt = Ui.label(TEXT.get("prompt"), "issue-prompt");
    private IssueOutcome.@Nullable Issued shown;

    /** The first of the shown numbers as it stood when last looked up; empty if it was withdrawn. */
    private Optional<Allocation> standing = Optional.empty();

    /** Whether one of several shown numbers has been voided. */
    private boolean partlyVoid;

    NumberDisplay(BookSession session, Issuing issuing) {
        this.issuing = issuing;
        this.session = session;
        this.lookUps = session.background().latest();
        getStyleClass().add("number-display");
        setMinWidth(0);
        setPrefWidth(0);
        number.setWrapText(true);
        widthProperty().addListener((width, before, after) -> fit());
        payment.setGraphic(Ui.icon(Feather.COPY));
        payment.setContentDisplay(ContentDisplay.RIGHT);

        getChildren().addAll(prompt, line, caption, payment);
    }

    void show(Counter counter, IssueOutcome.@Nullable Issued issued, boolean fresh) {
        Ui.show(prompt, issued == null);
        prompt.setText(TEXT.get(counter.settings().find(Setting.REFERENCE_TITLE) == null ? "prompt" : "prompt.fields"));
        Ui.show(line, issued != null);
        Ui.show(payment, false);
        Ui.mark(this, "with-payment", counter.settings().paymentScheme() != null);
        lookUps.drop();
        if (issued == null) {
            setCaption(null, TEXT.get("prompt.more"));
            return;
        }
        Allocation first = issued.first();
        if (!issued.equals(shown)) {
            shown = issued;
            standing = Optional.of(first);
            partlyVoid = false;
            number.setText(
                    issued.count() == 1
                            ? first.number()
                            : first.number() + " – " + issued.last().number());
            fit();
        }
        describe(counter, issued, fresh);
        if (issued.count() == 1 && counter.entries() > first.entry()) {
            lookUps.run(
                    () -> session.book().numbers().find(counter.name(), first.number()),
                    now -> {
                        standing = now.filter(found -> found.entry() == first.entry());
                        describe(counter, issued, fresh);
                    },
                    failure -> describe(counter, issued, fresh));
        } else if (issued.count() > 1 && counter.entries() > issued.last().entry()) {
            lookUps.run(
                    () -> isAnyVoid(counter, issued),
                    found -> {
                        partlyVoid = found;
                        describe(counter, issued, fresh);
                    },
                    failure -> describe(counter, issued, fresh));
        }
    }

    private boolean isAnyVoid(Counter counter, IssueOutcome.Issued issued) {
        Set<String> numbers = issued.all().lines().collect(Collectors.toSet());
        int since = (int)
                Math.min(MOST_LOOKED_BACK, counter.entries() - issued.last().entry());
        return session.book().history(counter.name(), Filter.ALL, Long.MAX_VALUE, since).stream()
                .map(HistoryRow::entry)
                .filter(entry -> entry.kind() == EntryKind.VOID && numbers.contains(entry.number()))
                .flatMap(entry ->
                        session.book().numbers().find(counter.name(), Objects.requireNonNull(entry.number())).stream())
                .anyMatch(now -> now.status() == Allocation.Status.VOID);
    }

    private void describe(Counter counter, IssueOutcome.Issued issued, boolean fresh) {
        Allocation first = standing.filter(found -> found.status() == Allocation.Status.ISSUED)
                .orElse(null);
        Ui.mark(number, "earlier", !fresh || partlyVoid);
        Ui.mark(number, "struck", first == null);
        copy.setVisible(first != null && !partlyVoid);
        Optional<String> reference = counter.settings()
                .findPaymentReference(issued.first().number())
                .filter(found -> first != null && issued.count() == 1);
        Ui.show(payment, reference.isPresent());
        payment.setUserData(reference.orElse(""));
        payment.setText(TEXT.get("payment-reference", reference.orElse("")));
        if (first == null) {
            boolean isVoid = standing.filter(found -> found.status() == Allocation.Status.VOID)
                    .isPresent();
            setCaption(Feather.SLASH, TEXT.get(isVoid ? "now-void" : "now-withdrawn"));
            return;
        }
        if (partlyVoid) {
            setCaption(Feather.SLASH, TEXT.get("now-partly-void"));
            return;
        }
        setCaption(
                fresh ? Feather.CHECK_CIRCLE : null,
                Stream.of(
                                fresh ? howCopied(issued) : TEXT.get("issued.earlier"),
                                Formats.recent(first.at()),
                                counter.today().equals(first.date())
                                        ? null
                                        : TEXT.get("dated", Formats.date(first.date())),
                                first.reference())
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(" · ")));
    }

    private static String howCopied(IssueOutcome.Issued issued) {
        return issued.earlier()
                ? TEXT.get("already.copied")
                : TEXT.counted(issued.first().replayed() ? "settled" : "issued", issued.count());
    }

    private void setCaption(@Nullable Feather icon, String text) {
        caption.setGraphic(icon == null ? null : Ui.icon(icon));
        caption.setText(text);
        Ui.mark(caption, "stands", icon == Feather.CHECK_CIRCLE);
    }

    /** Shrinks a long number until all of it shows, at worst on two lines. */
    private void fit() {
        double size = (getWidth() - 50) / (0.72 * Math.max(1, number.getText().length()));
        number.setStyle("-fx-font-size: " + (int) Math.max(14, Math.min(38, size)) + "px");
    }

    private void copy() {
        if (shown != null) {
            issuing.copyAgain(shown);
            session.notice(TEXT.counted("copied", shown.count()));
        }
    }

    private void copyPaymentReference() {
        Ui.copy((String) payment.getUserData());
        session.notice(TEXT.get("payment-reference.copied"));
    }
}
