package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.desktop.verify.AuditForms;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The first screen. Two computers with a book each is the likeliest way to a duplicate, so it asks about that first. */
public final class Welcome {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private Welcome() {}

    public static Node screen(AppWindow window, Runnable restore) {
        ImageView logo = new ImageView(new Image(AppWindow.resource("icon.png"), 128, 128, true, true));
        logo.setFitWidth(64);
        logo.setFitHeight(64);
        HBox answers = new HBox(
                16,
                answer(
                        "start-local",
                        Feather.MONITOR,
                        () -> window.switchTo(window.workstation().local(), null)),
                answer("start-server", Feather.USERS, () -> ConnectForm.show(window, null)));
        answers.setAlignment(Pos.CENTER);
        Button practice = Ui.styled(
                Ui.button(
                        "start-practice",
                        TEXT.get("start-practice"),
                        () -> window.switchTo(window.workstation().practice(), null)),
                Styles.FLAT,
                Styles.ACCENT);
        Button saved = Ui.styled(
                Ui.button("start-saved", TEXT.get("start-saved"), () -> ConnectionList.show(window)),
                Styles.FLAT,
                Styles.ACCENT);
        Button audit = Ui.styled(
                Ui.button("start-audit", TEXT.get("start-audit"), () -> AuditForms.verifyFile(window)),
                Styles.FLAT,
                Styles.ACCENT);
        Ui.show(saved, false);
        window.background().run(() -> window.workstation().connections().list(), all -> Ui.show(saved, !all.isEmpty()));
        return Ui.styled(
                new VBox(
                        logo,
                        Ui.label(TEXT.get("welcome"), "muted"),
                        Ui.label(TEXT.get("welcome.question"), "welcome-question"),
                        Ui.wrapped(TEXT.get("welcome.why"), "muted", "welcome-why"),
                        answers,
                        Ui.row(
                                practice,
                                Ui.styled(
                                        Ui.button("start-restore", TEXT.get("start-restore"), restore),
                                        Styles.FLAT,
                                        Styles.ACCENT),
                                saved,
                                audit)),
                "empty-state",
                "welcome");
    }

    private static Button answer(String id, Feather icon, Runnable action) {
        Button button = Ui.styled(Ui.button(id, "", action), "answer");
        VBox content = new VBox(
                6,
                Ui.icon(icon),
                Ui.label(TEXT.get(id), "answer-title"),
                Ui.wrapped(TEXT.get(id + ".text"), "muted"),
                Ui.spacer(),
                Ui.label(TEXT.get(id + ".verb") + " →", "answer-verb"));
        content.setPrefWidth(270);
        button.setPrefHeight(180);
        button.setGraphic(content);
        button.setAccessibleText(TEXT.get(id) + ". " + TEXT.get(id + ".verb"));
        return button;
    }
}
