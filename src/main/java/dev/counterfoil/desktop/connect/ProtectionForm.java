package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.network.Tls;
import dev.counterfoil.workstation.Passwords;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The two ways on for a saved connection that cannot be made securely: trust a certificate, or ask for less. */
final class ProtectionForm {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private ProtectionForm() {}

    static void nameCertificate(AppWindow window, SavedConnection connection, @Nullable String password) {
        Form form = new Form(window, TEXT.get("trust.title"));
        form.note(TEXT.get("trust.text"));
        Field<TextField> file = form.path(
                "authority", TEXT.get("authority"), () -> window.choosers().open(TEXT.get("authority"), "pem", "crt"));
        ask(form, window, connection, password, () -> {
            if (!Files.isRegularFile(file.path())) {
                throw file.invalid(TEXT.get("no-file"));
            }
            return Tls.VERIFIED.in(connection.url(), file.path().toString());
        });
    }

    static void chooseLess(AppWindow window, SavedConnection connection, @Nullable String password) {
        Form form = new Form(window, TEXT.get("less.title")).dangerous();
        form.note(TEXT.get("less.text"));
        Field<ComboBox<Tls>> tls = form.choice(
                "tls", TEXT.get("tls"), List.of(Tls.UNVERIFIED, Tls.OFF), choice -> TEXT.word("tls", choice));
        ask(form, window, connection, password, () -> tls.control().getValue().in(connection.url(), ""));
    }

    private static void ask(
            Form form, AppWindow window, SavedConnection connection, @Nullable String password, Supplier<String> url) {
        form.submit(
                        TEXT.get("connect"),
                        () -> {
                            SavedConnection changed = connection.withUrl(url.get());
                            return () -> save(window.workstation(), connection, changed, password);
                        },
                        saved -> window.switchTo(saved, password))
                .show();
    }

    /** Saves it once the server has answered that way. The keyring files a password under its URL, so that moves too. */
    private static SavedConnection save(
            Workstation workstation, SavedConnection before, SavedConnection changed, @Nullable String typed) {
        String kept = workstation.findPassword(before).orElse(null);
        try (Book book = workstation.open(changed, Options.defaults().withPassword(typed != null ? typed : kept))) {
            book.describe();
        } catch (UnavailableException e) {
            // The next screen asks for the password.
            if (!Passwords.mayCure(e)) {
                throw e;
            }
        }
        return workstation.connections().find(before.name()).isPresent()
                ? workstation.connections().save(changed, kept)
                : changed;
    }
}
