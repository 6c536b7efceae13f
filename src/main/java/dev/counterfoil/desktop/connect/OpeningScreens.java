package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.frame.Field;
import dev.counterfoil.desktop.frame.Frame;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.workstation.SavedConnection;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the window shows on the way to a book. None of them ever leads to another book unasked. */
public final class OpeningScreens {
    private static final Messages TEXT = Books.TEXT;

    private OpeningScreens() {}

    public static Node waiting(Frame frame, SavedConnection connection) {
        String title = TEXT.get("opening", Books.title(connection));
        return Ui.named(
                "opening",
                Books.isBuiltIn(connection)
                        ? new StackPane(Ui.label(title, "muted"))
                        : Ui.empty(Feather.DATABASE, title, connection.location(), other(frame)));
    }

    /** Asks for the password; {@code problem} is why the one before was not accepted, or empty. */
    public static Node password(Frame frame, SavedConnection connection, String problem) {
        Field<PasswordField> password = new Field<>(
                "password",
                connection.login() == null ? TEXT.get("password") : TEXT.get("password.of", connection.login()),
                new PasswordField());
        Button open = Ui.styled(
                Ui.button(
                        "log-in",
                        TEXT.get("connect"),
                        () -> frame.switchTo(connection, password.control().getText())),
                Styles.ACCENT);
        password.control().setOnAction(enter -> open.fire());
        password.setMaxWidth(380);
        if (!problem.isEmpty()) {
            password.invalid(problem);
        }
        VBox screen = Ui.empty(Feather.LOCK, Books.title(connection), connection.location(), open, other(frame));
        screen.getChildren().add(3, password);
        return focusing(screen, password.control());
    }

    public static Node failed(Frame frame, SavedConnection connection, String why, boolean retrying, Runnable retry) {
        Button again = Ui.styled(Ui.button("try-again", TEXT.get("try-again"), retry), Styles.ACCENT);
        return focusing(
                Ui.named(
                        "failed",
                        Ui.empty(
                                Feather.CLOUD_OFF,
                                TEXT.get("failed", Books.title(connection)),
                                why + (retrying ? "\n\n" + TEXT.get("failed.retrying") : ""),
                                again,
                                other(frame))),
                again);
    }

    private static Button other(Frame frame) {
        return Ui.button("other-database", TEXT.get("other"), () -> ConnectionList.show(frame));
    }

    private static Node focusing(Node screen, Node first) {
        first.sceneProperty().addListener((scene, before, now) -> first.requestFocus());
        return screen;
    }
}
