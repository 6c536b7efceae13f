package dev.counterfoil.desktop.files;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.document.NumberFiles;
import dev.counterfoil.model.Texts;
import dev.counterfoil.tasks.Fingerprinting;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Records the fingerprints of the selected counter's documents. */
public final class FingerprintForm {
    private static final ScreenTexts TEXT = FileView.TEXT;
    private static final int MOST_NAMED = 5;

    private FingerprintForm() {}

    /** {@code closed} is a period that has just been closed, or null to let the user choose one. */
    public static void show(BookSession session, @Nullable String closed) {
        String counter = session.counter().name();
        Form form = session.form(TEXT.get("fingerprint.title", counter));
        form.note(TEXT.get("fingerprint.note"));
        Field<TextField> folder = form.path(
                "folder",
                TEXT.get("fingerprint.folder"),
                () -> session.choosers().folder(TEXT.get("fingerprint.folder")));
        Field<ComboBox<String>> period = Ui.showWhen(
                PeriodChoice.add(session, form, TEXT.get("report.period")), session.when(() -> closed == null));
        Field<TextField> reason = form.reason();
        Ui.show(reason, false);
        session.background()
                .run(
                        () -> session.workstation().documents().findFolder(session.book(), counter),
                        found -> found.ifPresent(folder::holding));
        form.submitLong(
                        TEXT.get("fingerprint.verb"),
                        () -> {
                            Path chosen = folder.path();
                            String label = closed != null ? closed : PeriodChoice.chosen(period.control());
                            String why = reason.isVisible() ? reason.read(Texts::reason) : null;
                            Fingerprinting task = new Fingerprinting(session.workstation(), form.keyedBook(), counter);
                            return progress -> task.run(chosen, label, why, progress);
                        },
                        result -> {
                            session.done(ScreenTexts.say(result.description()));
                            if (!result.left().isEmpty()) {
                                form.show();
                                Ui.show(reason, true);
                                reason.control().requestFocus();
                                form.inform(Styles.WARNING, left(result.left()));
                            }
                        })
                .show();
    }

    private static String left(List<NumberFiles.Change> changes) {
        return Stream.concat(
                        changes.stream().limit(MOST_NAMED).map(change -> ScreenTexts.say(change.description())),
                        Stream.of(TEXT.counted("fingerprint.left", changes.size())))
                .collect(Collectors.joining("\n"));
    }
}
