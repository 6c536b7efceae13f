package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.FileView.TEXT;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.exchange.report.AuditReport;
import dev.counterfoil.exchange.report.HistoryExport;
import dev.counterfoil.exchange.report.Letterhead;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Language;
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Writes the auditor's report, and exports the history. */
public final class ReportForms {
    private ReportForms() {}

    public static void report(BookSession session) {
        Form form = session.form(TEXT.get("report.title"));
        form.note(TEXT.get("report.note"));
        List<String> scopes = Stream.concat(session.findCounter().map(Counter::name).stream(), Stream.of(""))
                .toList();
        Field<ComboBox<String>> scope = form.choice(
                "scope", TEXT.get("report.scope"), scopes, name -> name.isEmpty() ? TEXT.get("report.all") : name);
        Field<ComboBox<String>> period = PeriodChoice.add(session, form, TEXT.get("report.period"));
        Field<ComboBox<String>> format = form.choice(
                "format", TEXT.get("report.format"), List.of("pdf", "xlsx"), each -> TEXT.get("format." + each));
        form.row(scope, period, format);
        String remembered = session.connection().organisationKey();
        Field<TextField> organisation = form.text("organisation", TEXT.get("report.organisation"))
                .holding(session.window().preferences().find(remembered).orElse(""));
        form.onSubmit(TEXT.get("report.verb"), () -> {
            String counter = scope.control().getValue();
            Letterhead letterhead =
                    organisation.read(name -> new Letterhead(name, ConnectionLabels.title(session.connection())));
            session.window().preferences().put(remembered, organisation.text());
            String label = PeriodChoice.chosen(period.control());
            String extension = format.control().getValue();
            String about = ((counter.isEmpty() ? TEXT.get("report.all") : counter) + " "
                            + requireNonNullElse(label, ""))
                    .strip();
            session.choosers()
                    .save(TEXT.get("report.title"), fileName("report.name", about, extension), extension)
                    .ifPresent(file -> {
                        form.close();
                        session.background()
                                .runLong(
                                        TEXT.get("report.working"),
                                        progress -> AuditReport.write(
                                                session.book(),
                                                letterhead,
                                                counter.isEmpty() ? null : counter,
                                                label,
                                                each -> session.workstation()
                                                        .documents()
                                                        .findFolder(session.book(), each),
                                                file,
                                                Language.current(),
                                                progress),
                                        verified -> session.notice(TEXT.get(
                                                verified.stream().allMatch(Verification::passed)
                                                        ? "saved"
                                                        : "report.failed",
                                                file)));
                    });
        });
        form.show();
    }

    /** Exports the selected counter's history as it is filtered on screen. */
    public static void export(BookSession session) {
        String counter = session.counter().name();
        Filter filter = session.historyFilter().get();
        session.choosers()
                .save(TEXT.get("export.title"), fileName("export.name", counter, "xlsx"), "xlsx", "csv")
                .ifPresent(file -> session.background()
                        .runLong(
                                TEXT.get("export.working"),
                                progress -> HistoryExport.write(session.book(), counter, filter, file, progress),
                                entries -> session.notice(TEXT.counted("export.done", entries, file))));
    }

    static String fileName(String key, String about, String extension) {
        return TEXT.get(key, about) + "." + extension;
    }
}
