package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import java.time.LocalDate;
import java.util.Objects;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The number that Enter would take, in a box that does not look like a taken one. */
final class NextNumber extends VBox {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;

    private final BookSession session;
    private final Background.Latest peeks;
    private final Label number = Ui.named("next-number", Ui.label("", "next-number"));

    NextNumber(BookSession session) {
        this.session = session;
        peeks = session.background().latest();
        Ui.tooltip(number, number::getText);
        getStyleClass().add("next-box");
        getChildren().addAll(Ui.label(TEXT.get("next"), "next-caption"), number);
    }

    /** Shows a counter's next number for the code and the date that are typed. */
    void show(Counter counter, IssueFields fields) {
        peeks.drop();
        String code = fields.code.find().orElse(null);
        LocalDate date = fields.findOtherDate().orElse(null);
        if (fields.code.isAwaited()) {
            number.setText(TEXT.get("next.by-code"));
        } else if (date == null && code == null) {
            number.setText(Objects.requireNonNullElse(counter.next(), TEXT.get("next.none")));
        } else {
            number.setText("…");
            peeks.run(
                    () -> session.book().codes().peek(counter.name(), code, date),
                    number::setText,
                    refused -> number.setText(TEXT.get("next.none")));
        }
    }
}
