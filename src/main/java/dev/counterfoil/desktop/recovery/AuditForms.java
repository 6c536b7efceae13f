package dev.counterfoil.desktop.recovery;

import static dev.counterfoil.desktop.recovery.VerifyStatus.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.exchange.backup.CheckpointFile;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What an auditor checks alone: a checkpoint to keep, the book against it, and a backup without any database. */
public final class AuditForms {
    private static final String BACKUP = BackupFile.EXTENSION.substring(1);
    private static final int MOST_FINDINGS_SHOWN = 20;

    private AuditForms() {}

    public static void checkpoint(BookSession session) {
        String name = TEXT.get("checkpoint.name", LocalDate.now(ZoneId.systemDefault())) + ".txt";
        session.choosers()
                .save(TEXT.get("checkpoint.title"), name, "txt")
                .ifPresent(file -> session.background()
                        .runLong(
                                TEXT.get("verifying"),
                                progress -> CheckpointFile.write(session.book(), file, ScreenTexts::say, progress),
                                written -> showWritten(session, file, written)));
    }

    public static void verifyAgainst(BookSession session) {
        chooseCheckpoint(session.window())
                .ifPresent(kept -> session.background()
                        .runLong(
                                TEXT.get("verifying"),
                                progress -> session.book().checkpoints().verify(CheckpointFile.read(kept), progress),
                                chains -> results(
                                                session.window(),
                                                TEXT.get("against.title", kept.getFileName()),
                                                chains,
                                                true,
                                                counter -> Optional.empty())
                                        .show()));
    }

    public static void verifyFile(AppWindow window) {
        window.choosers().open(TEXT.get("file.choose"), BACKUP).ifPresent(backup -> verifyFile(window, backup, null));
    }

    private static void verifyFile(AppWindow window, Path backup, @Nullable Path kept) {
        String title = kept == null
                ? TEXT.get("file.title", backup.getFileName())
                : TEXT.get("file.against.title", backup.getFileName(), kept.getFileName());
        BackupContents contents = new BackupContents();
        window.background()
                .runLong(
                        TEXT.get("verifying"),
                        progress -> BackupFile.verify(
                                backup,
                                kept == null ? Checkpoint.NONE : CheckpointFile.read(kept),
                                progress,
                                List.of(contents)),
                        chains -> {
                            Form form = results(window, title, chains, kept != null, contents::findLastNumber);
                            form.button(
                                    "against",
                                    TEXT.get("file.against"),
                                    () -> chooseCheckpoint(window).ifPresent(chosen -> {
                                        form.close();
                                        verifyFile(window, backup, chosen);
                                    }));
                            form.show();
                        });
    }

    private static Optional<Path> chooseCheckpoint(AppWindow window) {
        return window.choosers().open(TEXT.get("against.choose"), "txt", BACKUP);
    }

    private static void showWritten(BookSession session, Path file, CheckpointFile.Written written) {
        Form form = session.form(TEXT.get("checkpoint.title")).wide();
        form.note(TEXT.get("checkpoint.note", file));
        TextArea text = form.add(Ui.named("checkpoint", Ui.styled(new TextArea(written.text()), "mono")));
        text.setEditable(false);
        text.setAccessibleText(TEXT.get("checkpoint.title"));
        form.button("copy-checkpoint", TEXT.get("checkpoint.copy"), () -> {
            Ui.copy(written.text());
            session.notice(TEXT.get("checkpoint.copied"));
        });
        form.button(
                "open-checkpoint",
                TEXT.get("checkpoint.print"),
                () -> session.choosers().launch(file));
        if (!written.failed().isEmpty()) {
            form.inform(Styles.WARNING, ScreenTexts.say(Message.of("checkpoint.not-verified", written.failed())));
        }
        form.show();
    }

    private static Form results(
            AppWindow window,
            String title,
            List<Verification> chains,
            boolean compared,
            Function<String, Optional<String>> lastNumber) {
        Form form = new Form(window, title).wide();
        boolean passed = chains.stream().allMatch(Verification::passed);
        String verdict = TEXT.get(!passed ? "result.failed" : compared ? "result.leads-through" : "result.passed");
        form.add(Ui.named("verdict", Ui.wrapped(verdict, "banner", passed ? Styles.SUCCESS : Styles.DANGER)));
        chains.stream()
                .sorted(Comparator.comparing(Verification::passed))
                .map(chain -> result(chain, lastNumber.apply(chain.counter())))
                .forEach(form::add);
        return form;
    }

    private static VBox result(Verification chain, Optional<String> lastNumber) {
        VBox lines = new VBox(
                2,
                Ui.wrapped(
                        TEXT.get(
                                chain.passed() ? "chain.passed" : "chain.failed",
                                chain.counter(),
                                TEXT.counted("entries", chain.entries())),
                        Styles.TEXT_BOLD));
        lastNumber.map(Ui::wrapped).ifPresent(lines.getChildren()::add);
        if (chain.entries() > 0) {
            lines.getChildren().add(Ui.wrapped(TEXT.get("chain.seal", chain.hash()), "muted", Styles.TEXT_SMALL));
        }
        chain.findings().stream()
                .sorted(Comparator.comparing(Verification.Finding::acknowledged))
                .limit(MOST_FINDINGS_SHOWN)
                .forEach(finding -> {
                    String text = ScreenTexts.say(finding.description());
                    lines.getChildren()
                            .add(Ui.wrapped(finding.acknowledged() ? TEXT.get("chain.acknowledged", text) : text));
                });
        if (chain.findings().size() > MOST_FINDINGS_SHOWN) {
            lines.getChildren()
                    .add(Ui.wrapped(TEXT.get("chain.more", chain.findings().size() - MOST_FINDINGS_SHOWN), "muted"));
        }
        return lines;
    }

    /** Notes how far each counter of a backup had come, by which a person can tell how old the backup is. */
    private static final class BackupContents implements BookSink {
        private final Map<String, Entry> lastTaken = new HashMap<>();
        private String counter = "";

        @Override
        public void counter(long id, String name, String settings, long entries, String hash) {
            counter = name;
        }

        @Override
        public void entry(StoredEntry stored) {
            if (stored.entry().takesNumber() && stored.withdrawnBy() == 0) {
                lastTaken.put(counter, stored.entry());
            }
        }

        Optional<String> findLastNumber(String name) {
            return Optional.ofNullable(lastTaken.get(name))
                    .map(entry -> TEXT.get("chain.last", entry.number(), Formats.dateTime(entry.at())));
        }
    }
}
