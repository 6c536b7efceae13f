package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.exchange.report.NumberListFile;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Saves and prints the list as it is filtered and sorted on screen. */
public final class ListOutput {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private ListOutput() {}

    public static void save(BookSession session, NumbersTab list) {
        Function<Progress, NumberList> rows = list.everyRow();
        String counter = session.counter().name();
        session.choosers()
                .save(TEXT.get("save.title"), TEXT.get("save.name", counter) + ".xlsx", "xlsx", "pdf", "csv")
                .ifPresent(file -> session.background()
                        .runLong(
                                TEXT.get("save.working"),
                                progress -> write(rows, file, progress),
                                saved -> session.notice(TEXT.get("save.done", saved))));
    }

    /** The system's PDF viewer gives the preview and the printer dialog. The file lies in a folder that only this user can read. */
    public static void print(BookSession session, NumbersTab list) {
        Function<Progress, NumberList> rows = list.everyRow();
        session.background()
                .runLong(
                        TEXT.get("save.working"),
                        progress -> {
                            Path folder = Files.createTempDirectory("counterfoil-");
                            Path file = folder.resolve(TEXT.get("table") + ".pdf");
                            folder.toFile().deleteOnExit();
                            file.toFile().deleteOnExit();
                            return write(rows, file, progress);
                        },
                        file -> {
                            session.choosers().launch(file);
                            session.notice(TEXT.get("print.done"));
                        });
    }

    private static Path write(Function<Progress, NumberList> rows, Path file, Progress progress) {
        NumberListFile.write(file, Language.current(), () -> rows.apply(progress));
        return file;
    }
}
