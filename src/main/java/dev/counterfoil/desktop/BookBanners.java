package dev.counterfoil.desktop;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.backup.OwnCopy;
import dev.counterfoil.desktop.backup.SecondPlaceStrip;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.recovery.HoldStrip;
import dev.counterfoil.model.Message;
import dev.counterfoil.sharing.OwnCounters;
import dev.counterfoil.values.Database;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Strips across the window for what concerns the whole book. */
final class BookBanners {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private BookBanners() {}

    static Node of(BookSession session) {
        Label lost = Ui.grow(Ui.message("connection-problem"));
        lost.textProperty()
                .bind(session.problemProperty()
                        .map(why -> TEXT.get("strip.lost", why))
                        .orElse(""));
        HBox away = Ui.showWhen(Ui.styled(Ui.row(lost), "strip", Styles.DANGER), lost.visibleProperty());
        lost.visibleProperty().addListener((visible, before, now) -> {
            away.getChildren().retainAll(lost);
            if (now) {
                away.getChildren().add(OwnCopy.buttons(session.window(), session.connection(), Styles.SMALL));
            }
        });
        Label gone = Ui.message("book-gone", "strip", Styles.DANGER);
        Ui.whileShown(
                gone,
                () -> session.background()
                        .run(
                                () -> session.database().status() == Database.Status.NOT_SET_UP
                                        ? session.workstation().findGone(session.connection())
                                        : Optional.<Message>empty(),
                                why -> gone.setText(why.map(ScreenTexts::say).orElse(""))),
                session.databaseProperty());
        Label moved = Ui.message("moved", "strip", Styles.WARNING);
        moved.textProperty().bind(session.databaseProperty().map(database -> switch (database.status()) {
            case MOVING -> TEXT.get("strip.moving", database.movedTo());
            case MOVED -> TEXT.get("strip.moved", database.movedTo());
            case TRIAL, LIVE, NOT_SET_UP, NO_ACCESS -> "";
        }));
        Label place = Ui.message("risky-place", "strip", Styles.WARNING);
        session.background()
                .run(
                        () -> new OwnCounters(session.workstation(), session.connection())
                                .stopThoseThatMeet(session.book()),
                        warnings -> place.setText(ScreenTexts.say(Message.sentences(warnings))));
        VBox strips = new VBox(away, gone, moved, HoldStrip.of(session), place, SecondPlaceStrip.of(session));
        if (ConnectionLabels.isPractice(session.connection())) {
            strips.getChildren().add(0, notForReal(session, "practice"));
        } else if (session.database().status() == Database.Status.TRIAL) {
            strips.getChildren().add(0, notForReal(session, OwnCopy.isOpen(session) ? "copy" : "trial"));
        }
        return strips;
    }

    /** Says that this is not the office's book, and leads back to that. */
    private static Node notForReal(BookSession session, String kind) {
        Button leave =
                Ui.button("leave-" + kind, TEXT.get("strip." + kind + ".leave"), () -> session.run("connections"));
        return Ui.named(
                kind + "-strip",
                Ui.styled(
                        Ui.row(
                                Ui.grow(Ui.wrapped(TEXT.get(
                                        "strip." + kind, session.connection().name()))),
                                Ui.styled(leave, Styles.SMALL)),
                        "strip",
                        Styles.WARNING));
    }
}
