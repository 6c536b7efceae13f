package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.frame.Background;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Formats;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The number that was issued last, as the largest thing on screen. */
final class NumberDisplay extends VBox {
    private static final Messages TEXT = Issuing.TEXT;

    private final Desk desk;
    private final Background.Latest lookUps;
    private final Label number = Ui.named("issued-number", Ui.label("", "issued-number"));
    private final Label caption = Ui.named("issued-caption", Ui.label("", "issued-caption"));
    private final Button copy = Ui.iconButton("copy-issued", Feather.COPY, TEXT.get("copy-again"), this::copy);
    private final HBox line = Ui.row(number, copy);
    private final Label prompt = Ui.label(TEXT.get("prompt"), "issue-prompt");
    private Outcome.@Nullable Issued shown;

    NumberDisplay(Desk desk) {
        this.desk = desk;
        this.lookUps = desk.background().latest();
        getStyleClass().add("number-display");
        setMinWidth(0);
        setPrefWidth(0);
        number.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Ui.tooltip(number, number::getText);
        widthProperty().addListener((width, before, after) -> fit());
        getChildren().addAll(prompt, line, caption);
    }

    void show(Counter counter, Outcome.@Nullable Issued issued) {
        Ui.show(prompt, issued == null);
        Ui.show(line, issued != null);
        lookUps.drop();
        if (issued == null) {
            number.setText("");
            setCaption(null, TEXT.get("prompt.more"));
        } else if (issued.equals(shown)) {
            markIfNoLongerStanding(counter, issued);
        } else {
            Allocation first = issued.first();
            number.setText(
                    issued.count() == 1
                            ? first.number()
                            : first.number() + " – " + issued.last().number());
            Ui.mark(number, "struck", false);
            fit();
            setCaption(
                    Feather.CHECK_CIRCLE,
                    Stream.of(
                                    TEXT.counted(first.replayed() ? "settled" : "issued", issued.count()),
                                    Formats.recent(first.at()),
                                    counter.today().equals(first.date())
                                            ? null
                                            : TEXT.get("dated", Formats.date(first.date())),
                                    first.reference())
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining(" · ")));
        }
        shown = issued;
    }

    private void markIfNoLongerStanding(Counter counter, Outcome.Issued issued) {
        if (issued.count() > 1 || counter.entries() == issued.first().entry()) {
            return;
        }
        lookUps.run(
                () -> desk.book().findNumber(counter.name(), issued.first().number()),
                now -> {
                    boolean stands = now.filter(found -> found.status() == Allocation.Status.ISSUED
                                    && found.entry() == issued.first().entry())
                            .isPresent();
                    Ui.mark(number, "struck", !stands);
                    setCaption(
                            stands ? Feather.CHECK_CIRCLE : Feather.SLASH,
                            stands
                                    ? TEXT.get(
                                            "issued.earlier",
                                            Formats.recent(issued.first().at()),
                                            Objects.requireNonNullElse(now.get().reference(), ""))
                                    : TEXT.get(
                                            now.filter(found -> found.status() == Allocation.Status.VOID)
                                                            .isPresent()
                                                    ? "now-void"
                                                    : "now-withdrawn"));
                },
                failure -> {});
    }

    private void setCaption(@Nullable Feather icon, String text) {
        caption.setGraphic(icon == null ? null : Ui.icon(icon));
        caption.setText(text);
        Ui.mark(caption, "stands", icon == Feather.CHECK_CIRCLE);
    }

    /** Shrinks a long number until all of it shows. */
    private void fit() {
        double size = (getWidth() - 50) / (0.66 * Math.max(1, number.getText().length()));
        number.setStyle("-fx-font-size: " + (int) Math.max(14, Math.min(38, size)) + "px");
    }

    private void copy() {
        if (shown != null) {
            Ui.copy(shown.all());
            desk.notice(TEXT.counted("copied", shown.count()));
        }
    }
}
