package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.WindowLanguage;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.help.HelpPage;
import dev.counterfoil.desktop.help.HelpSheet;
import dev.counterfoil.desktop.recovery.AuditForms;
import dev.counterfoil.desktop.sharing.JoinForm;
import dev.counterfoil.desktop.sharing.ShareForm;
import dev.counterfoil.workstation.Workstation;
import java.util.Collections;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The first screen. Two computers with a book each is the likeliest way to a duplicate, so it asks about that first. An admin needs no book. */
public final class Welcome {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private Welcome() {}

    public static Node screen(AppWindow window, Runnable restore, Runnable findGaps) {
        ImageView logo = new ImageView(new Image(AppWindow.resource("icon.png"), 128, 128, true, true));
        logo.setFitWidth(64);
        logo.setFitHeight(64);
        Workstation workstation = window.workstation();
        Button local = answer("start-local", Feather.MONITOR, () -> window.switchTo(workstation.local(), null));
        Button share = answer(
                "start-share",
                Feather.USERS,
                () -> window.begin("share", () -> ShareForm.show(window, workstation.local())));
        Button invited = answer(
                "start-invited", Feather.MAIL, () -> window.begin("open-invitation", () -> JoinForm.choose(window)));
        Button inspect = answer(
                "start-inspect", Feather.DATABASE, () -> window.begin("connect", () -> ConnectForm.show(window, null)));
        GridPane ways = Ui.styled(new GridPane(), "ways");
        ways.add(
                new VBox(
                        4,
                        Ui.wrapped(TEXT.get("welcome.question"), "welcome-question"),
                        Ui.wrapped(TEXT.get("welcome.why"), "muted")),
                0,
                0,
                3,
                1);
        ways.add(new VBox(Ui.wrapped(TEXT.get("welcome.admin"), "welcome-question")), 3, 0);
        ways.addRow(1, local, share, invited, inspect);
        ColumnConstraints quarter = new ColumnConstraints();
        quarter.setPercentWidth(25);
        ways.getColumnConstraints().addAll(Collections.nCopies(4, quarter));
        GridPane.setMargin(inspect, new Insets(0, 0, 0, 16));
        GridPane.setMargin(ways.getChildren().get(1), new Insets(0, 0, 0, 16));
        Button restoring = link("start-restore", () -> window.begin("restore", restore));
        Button saved = link("start-saved", () -> ConnectionList.show(window));
        Ui.show(saved, false);
        Button language = link("start-language", () -> WindowLanguage.choose(window));
        language.setGraphic(Ui.icon(Feather.GLOBE));
        window.background().run(() -> workstation.connections().list(), all -> Ui.show(saved, !all.isEmpty()));
        window.background()
                .run(
                        workstation.settings()::allowsPrivateBook,
                        allowed -> Stream.of(local, share, restoring).forEach(own -> Ui.show(own, allowed)),
                        // Whoever reads the settings next shows the failure.
                        unreadable -> {});
        return Ui.styled(
                new VBox(
                        logo,
                        Ui.label(TEXT.get("welcome"), "muted"),
                        ways,
                        centred(
                                Ui.row(
                                        link("start-server", () -> ConnectForm.show(window, null)),
                                        saved,
                                        link("start-practice", () -> window.switchTo(workstation.practice(), null))),
                                Ui.row(
                                        restoring,
                                        link("start-audit", () -> AuditForms.verifyFile(window)),
                                        link("start-gaps", () -> window.begin("gaps", findGaps))),
                                Ui.row(link("start-help", () -> HelpSheet.show(window, HelpPage.START)), language))),
                "empty-state",
                "welcome");
    }

    private static VBox centred(Node... rows) {
        VBox column = new VBox(rows);
        column.setFillWidth(false);
        column.setAlignment(Pos.CENTER);
        return column;
    }

    private static Button link(String id, Runnable action) {
        return Ui.styled(Ui.button(id, TEXT.get(id), action), Styles.FLAT, Styles.ACCENT);
    }

    private static Button answer(String id, Feather icon, Runnable action) {
        Button button = Ui.styled(Ui.button(id, "", action), "answer");
        VBox content = new VBox(
                6,
                Ui.icon(icon),
                Ui.wrapped(TEXT.get(id), "answer-title"),
                Ui.wrapped(TEXT.get(id + ".text"), "muted"),
                Ui.spacer(),
                Ui.wrapped(TEXT.get(id + ".verb") + " →", "answer-verb"));
        content.setPrefWidth(270);
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setPrefHeight(232);
        button.setGraphic(content);
        button.setAccessibleText(TEXT.get(id) + ". " + TEXT.get(id + ".verb"));
        return button;
    }
}
