package dev.counterfoil.desktop.connect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.sharing.JoinForm;
import dev.counterfoil.desktop.sharing.SharingSheet;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.workstation.SavedConnection;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What the window shows on the way to a book. None of them ever leads to another book unasked. */
public final class OpeningScreens {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private OpeningScreens() {}

    public static Node waiting(AppWindow window, SavedConnection connection) {
        String title = TEXT.get("opening", ConnectionLabels.title(connection));
        return Ui.named(
                "opening",
                ConnectionLabels.isBuiltIn(connection)
                        ? new StackPane(Ui.label(title, "muted"))
                        : Ui.empty(Feather.DATABASE, title, ConnectionLabels.where(connection), other(window)));
    }

    public static Node delayed(SavedConnection connection, String why) {
        return Ui.named(
                "opening", Ui.empty(Feather.DATABASE, TEXT.get("opening", ConnectionLabels.title(connection)), why));
    }

    /** Asks for the password; {@code problem} is why the one before was not accepted, or empty. */
    public static Node password(AppWindow window, SavedConnection connection, String problem) {
        Field<PasswordField> password = new Field<>(
                "password",
                connection.login() == null ? TEXT.get("password") : TEXT.get("password.of", connection.login()),
                new PasswordField());
        Button open = Ui.styled(
                Ui.button(
                        "log-in",
                        TEXT.get("connect"),
                        () -> window.switchTo(connection, password.control().getText())),
                Styles.ACCENT);
        password.control().setOnAction(enter -> open.fire());
        password.setMaxWidth(380);
        if (!problem.isEmpty()) {
            password.invalid(problem);
        }
        VBox screen = Ui.empty(
                Feather.LOCK,
                ConnectionLabels.title(connection),
                ConnectionLabels.where(connection),
                open,
                invitation(window, connection),
                other(window));
        screen.getChildren().add(3, password);
        return focusing(screen, password.control());
    }

    /** {@code ownCopy} offers what can be done without the book. */
    public static Node failed(
            AppWindow window, SavedConnection connection, String why, boolean retrying, Runnable retry, Node ownCopy) {
        String text = why + (retrying ? "\n\n" + TEXT.get("failed.retrying") : "");
        VBox screen = window.workstation().hosted().isReachedBy(connection)
                ? failed(
                        connection,
                        text,
                        retry,
                        Ui.button("sharing", TEXT.get("sharing"), () -> SharingSheet.show(window)),
                        other(window))
                : failed(connection, text, retry, invitation(window, connection), other(window));
        screen.getChildren().add(ownCopy);
        return screen;
    }

    /** As {@link #failed}, for a server that cannot be reached as securely as the connection asks. */
    public static Node insecure(
            AppWindow window, SavedConnection connection, @Nullable String password, String why, Runnable retry) {
        return failed(
                connection,
                why,
                retry,
                Ui.button(
                        "name-certificate",
                        TEXT.get("trust"),
                        () -> ProtectionForm.nameCertificate(window, connection, password)),
                Ui.button(
                        "choose-less", TEXT.get("less"), () -> ProtectionForm.chooseLess(window, connection, password)),
                other(window));
    }

    /** As {@link #failed}, for a book on this computer that a backup can take the place of; or a new one, if its file is gone. */
    public static Node damaged(
            AppWindow window, SavedConnection connection, String why, Runnable retry, Runnable restore) {
        Button anew = Ui.button(
                "start-anew",
                TEXT.get("start-anew"),
                () -> window.background()
                        .run(() -> window.workstation().use(connection, null, Book::init), made -> retry.run()));
        Ui.show(anew, !window.workstation().hasLocalBook());
        return failed(
                connection,
                why,
                retry,
                Ui.button("start-restore", TEXT.get("start-restore"), restore),
                anew,
                other(window));
    }

    private static VBox failed(SavedConnection connection, String why, Runnable retry, Node... otherWays) {
        Button again = Ui.styled(Ui.button("try-again", TEXT.get("try-again"), retry), Styles.ACCENT);
        return focusing(
                Ui.named(
                        "failed",
                        Ui.empty(
                                Feather.CLOUD_OFF,
                                TEXT.get("failed", ConnectionLabels.title(connection)),
                                why,
                                Stream.concat(Stream.of(again), Stream.of(otherWays))
                                        .toArray(Node[]::new))),
                again);
    }

    /** A new invitation is the way on after a forgotten password, and to a book that another computer shares now. */
    private static Button invitation(AppWindow window, SavedConnection connection) {
        Button button = Ui.button(
                "new-invitation",
                TEXT.get("new-invitation"),
                () -> window.begin("open-invitation", () -> JoinForm.choose(window)));
        Ui.show(button, connection.findSharer().isPresent());
        return button;
    }

    private static Button other(AppWindow window) {
        return Ui.button("other-database", TEXT.get("other"), () -> ConnectionList.show(window));
    }

    private static VBox focusing(VBox screen, Node first) {
        first.sceneProperty().addListener((scene, before, now) -> first.requestFocus());
        return screen;
    }
}
