package dev.counterfoil.desktop;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.connect.Books;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Strips across the window for what concerns the whole book. */
final class BookBanners {
    private static final Messages TEXT = Messages.of(BookBanners.class);

    private BookBanners() {}

    static Node of(Desk desk) {
        Label lost = Ui.message("connection-problem", "strip", Styles.DANGER);
        lost.textProperty()
                .bind(desk.problemProperty()
                        .map(why -> TEXT.get("strip.lost", why))
                        .orElse(""));
        Label moved = Ui.message("moved", "strip", Styles.WARNING);
        moved.textProperty().bind(desk.databaseProperty().map(database -> switch (database.status()) {
            case MOVING -> TEXT.get("strip.moving", database.movedTo());
            case MOVED -> TEXT.get("strip.moved", database.movedTo());
            case LIVE, NOT_SET_UP -> "";
        }));
        VBox strips = new VBox(lost, moved);
        if (Books.isPractice(desk.connection())) {
            Button leave = Ui.button("leave-practice", TEXT.get("strip.practice.leave"), () -> desk.run("connections"));
            strips.getChildren()
                    .add(
                            0,
                            Ui.named(
                                    "practice-strip",
                                    Ui.styled(
                                            Ui.row(
                                                    Ui.label(TEXT.get("strip.practice")),
                                                    Ui.spacer(),
                                                    Ui.styled(leave, Styles.SMALL)),
                                            "strip",
                                            Styles.WARNING)));
        }
        return strips;
    }
}
