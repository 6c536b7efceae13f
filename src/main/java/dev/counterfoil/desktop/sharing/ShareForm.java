package dev.counterfoil.desktop.sharing;

import static dev.counterfoil.desktop.sharing.SharingActions.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.sharing.host.HostOptions;
import dev.counterfoil.sharing.host.HostStatus;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Shares a book, or starts the server of the one that is shared, once PostgreSQL's programs have been found. */
public final class ShareForm {
    private final AppWindow window;
    private final Host host;
    private final Form form;
    private final Label missing = Ui.message("no-programs", "banner", Styles.WARNING);
    private final CheckBox autostart;
    private final Field<TextField> listen;
    private final Field<TextField> port;
    private @Nullable Path programs;

    private ShareForm(AppWindow window, SavedConnection source, boolean begun, boolean atLogin) {
        this.window = window;
        host = SharingActions.host(window);
        form = new Form(window, TEXT.get(begun ? "start.title" : "share.title")).wide();
        if (!begun) {
            form.note(TEXT.get("share.note"));
            form.add(Ui.wrapped(TEXT.get("share.awake"), "muted"));
        }
        form.add(missing);
        autostart = form.check("autostart", TEXT.get("share.autostart"));
        autostart.setSelected(atLogin);
        CheckBox more = form.check("more", TEXT.get("share.more"));
        listen = form.text("listen", TEXT.get("share.listen"))
                .prompt(TEXT.get(begun ? "share.as-before" : "share.listen.prompt"));
        port = form.text("port", TEXT.get("share.port"))
                .prompt(TEXT.get(begun ? "share.as-before" : "share.port.prompt"));
        Ui.showWhen(form.row(listen, port), more.selectedProperty());

        Ui.showWhen(
                form.button("look-again", TEXT.get("share.look-again"), () -> look(null)), missing.visibleProperty());
        Ui.showWhen(
                form.button(
                        "choose-programs",
                        TEXT.get("share.choose"),
                        () -> window.choosers()
                                .folder(TEXT.get("share.choose.title"))
                                .ifPresent(this::look)),
                missing.visibleProperty().or(more.selectedProperty()));
        form.submitLong(
                TEXT.get(begun ? "start.verb" : "share.verb"),
                () -> {
                    HostOptions options = read();
                    return progress -> host.start(() -> source, options, progress);
                },
                this::shared);
        form.submitButton().disableProperty().bind(missing.visibleProperty());
        form.show();
        look(null);
    }

    public static void show(AppWindow window, SavedConnection source) {
        new ShareForm(window, source, false, true);
    }

    /** Goes on with the sharing that has begun. */
    static void resume(AppWindow window, HostStatus status) {
        new ShareForm(window, window.workstation().local(), true, status.autostart());
    }

    private void look(@Nullable Path named) {
        window.background()
                .run(
                        () -> host.findPrograms(named),
                        found -> {
                            programs = found;
                            missing.setText("");
                            form.submitButton().requestFocus();
                        },
                        failure -> missing.setText(window.explain(failure)));
    }

    private HostOptions read() {
        return new HostOptions(
                listen.text().isEmpty() ? null : listen.text(),
                port.text().isEmpty() ? null : port.number(1024, 65535),
                programs,
                List.of(),
                autostart.isSelected());
    }

    private void shared(HostStatus status) {
        window.switchTo(Objects.requireNonNull(status.connection()), null);
        SharingSheet.show(window, status);
    }
}
