package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.ReadingFields.TEXT;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Field;
import dev.counterfoil.desktop.frame.Form;
import dev.counterfoil.exchange.export.HistoryExport;
import dev.counterfoil.exchange.report.AuditReport;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.Verification;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;

/** Writes the auditor's report, and exports the history. */
public final class Outputs {
    private Outputs() {}

    public static void report(Desk desk) {
        Form form = desk.form(TEXT.get("report.title"));
        form.note(TEXT.get("report.note"));
        List<String> scopes = Stream.concat(desk.findCounter().map(Counter::name).stream(), Stream.of(""))
                .toList();
        Field<ComboBox<String>> scope = form.choice(
                "scope", TEXT.get("report.scope"), scopes, name -> name.isEmpty() ? TEXT.get("report.all") : name);
        Field<ComboBox<String>> period = PeriodChoice.add(desk, form, TEXT.get("report.period"));
        Field<ComboBox<String>> format = form.choice(
                "format", TEXT.get("report.format"), List.of("pdf", "xlsx"), each -> TEXT.get("format." + each));
        form.row(scope, period, format);
        form.onSubmit(TEXT.get("report.verb"), () -> {
            String counter = scope.control().getValue();
            String label = PeriodChoice.chosen(period.control());
            String extension = format.control().getValue();
            String about = ((counter.isEmpty() ? TEXT.get("report.all") : counter) + " "
                            + requireNonNullElse(label, ""))
                    .strip();
            desk.choosers()
                    .save(TEXT.get("report.title"), fileName("report.name", about, extension), extension)
                    .ifPresent(file -> {
                        form.close();
                        desk.background()
                                .runLong(
                                        TEXT.get("report.working"),
                                        progress -> AuditReport.write(
                                                desk.book(), counter.isEmpty() ? null : counter, label, file, progress),
                                        verified -> desk.notice(TEXT.get(
                                                verified.stream().allMatch(Verification::passed)
                                                        ? "saved"
                                                        : "report.failed",
                                                file)));
                    });
        });
        form.show();
    }

    /** Exports the selected counter's history as it is filtered on screen. */
    public static void export(Desk desk) {
        String counter = desk.counter().name();
        HistoryFilter filter = desk.historyFilter().get();
        desk.choosers()
                .save(TEXT.get("export.title"), fileName("export.name", counter, "xlsx"), "xlsx", "csv")
                .ifPresent(file -> desk.background()
                        .runLong(
                                TEXT.get("export.working"),
                                progress -> HistoryExport.write(desk.book(), counter, filter, file, progress),
                                entries -> desk.notice(TEXT.get("export.done", file, entries))));
    }

    static String fileName(String key, String about, String extension) {
        return TEXT.get(key, about).replaceAll("[\\\\/:*?\"<>|]", "-") + "." + extension;
    }
}
