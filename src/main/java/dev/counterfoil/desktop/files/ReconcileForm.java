package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.ReadingFields.TEXT;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Formats;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.reconcile.Reconciliation;
import dev.counterfoil.exchange.reconcile.Reconciliation.Difference;
import dev.counterfoil.exchange.reconcile.Reconciliation.Problem;
import dev.counterfoil.exchange.table.ColumnRole;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.model.Engine;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Compares the history with a ledger export or with a column of the database, and lists where they differ. */
public final class ReconcileForm {
    private final BookSession session;
    private final String counter;
    private final Form form;
    private final TableView<Difference> differences = Ui.table("differences", TEXT.get("reconcile.differences"));
    private final Label notes = Ui.message("notes", "muted");
    private final ComboBox<String> period;
    private final Preview<Reconciliation> preview;
    private final @Nullable Path file;

    /** Compares with the file or, if that is null, with the column. */
    private ReconcileForm(BookSession session, @Nullable Path file, String column) {
        this.session = session;
        this.file = file;
        counter = session.counter().name();
        form = session.form(TEXT.get("reconcile.with", counter, file == null ? column : file.getFileName()))
                .wide();
        ReadingFields reading =
                file == null ? null : new ReadingFields(session, form, file, ColumnRole.NUMBER, ColumnRole.STATUS);
        period = PeriodChoice.add(session, form, TEXT.get("reconcile.period")).control();
        differences
                .getColumns()
                .addAll(List.of(
                        Ui.column(TEXT.get("reconcile.number"), Difference::number),
                        Ui.column(TEXT.get("reconcile.problem"), each -> TEXT.word("problem", each.problem())),
                        Ui.column(TEXT.get("reconcile.date"), each -> Formats.date(each.date())),
                        Ui.column(TEXT.get("reconcile.reference"), Difference::reference)));
        differences.setPrefHeight(220);
        preview = new Preview<>(session, form, () -> prepare(reading, column), this::display, differences, notes);
        if (reading != null) {
            reading.onChange(preview::changed);
        }
    }

    /** Asks what to compare with. */
    public static void choose(BookSession session) {
        Form form = session.form(TEXT.get("reconcile.title", session.counter().name()));
        form.note(TEXT.get("reconcile.note"));
        form.add(Ui.button(
                "ledger-file",
                TEXT.get("reconcile.file"),
                () -> session.choosers()
                        .open(TEXT.get("reconcile.choose"), "csv", "xlsx", "txt", "tsv")
                        .ifPresent(file -> {
                            form.close();
                            new ReconcileForm(session, file, "").open();
                        })));
        if (session.database().engine() != Engine.RAVENDB) {
            Field<TextField> column =
                    form.text("ledger-column", TEXT.get("reconcile.column")).hint(TEXT.get("reconcile.column.hint"));
            column.control()
                    .setText(requireNonNullElse(session.counter().settings().feeds(), ""));
            form.onSubmit(TEXT.get("reconcile.verb"), () -> {
                String name = column.required();
                form.close();
                new ReconcileForm(session, null, name).open();
            });
        }
        form.show();
    }

    private void open() {
        period.valueProperty().addListener((property, before, now) -> preview.refresh());
        form.onSubmit(TEXT.get("reconcile.save"), this::save);
        preview.refresh();
        form.show();
    }

    private Background.Job<Reconciliation> prepare(@Nullable ReadingFields reading, String column) {
        String label = PeriodChoice.chosen(period);
        Path ledger = file;
        if (ledger == null || reading == null) {
            return progress -> Reconciliation.withColumn(session.book(), counter, column, label, progress);
        }
        TableOptions options = reading.options();
        return progress -> Reconciliation.withFile(session.book(), counter, ledger, options, label, progress);
    }

    private boolean display(Reconciliation result) {
        boolean differs = !result.differences().isEmpty();
        differences.getItems().setAll(result.differences());
        Ui.show(differences, differs);
        notes.setText(String.join("\n", result.notes().leftOut()));
        preview.say(
                TEXT.get(
                        differs ? "reconcile.differs" : "reconcile.agrees",
                        result.agreeing(),
                        result.count(Problem.NOT_BOOKED),
                        result.count(Problem.NOT_ISSUED),
                        result.count(Problem.BOOKED_VOID)),
                differs ? Styles.WARNING : Styles.SUCCESS);
        return differs;
    }

    private void save() {
        Reconciliation result = preview.current();
        session.choosers()
                .save(
                        TEXT.get("reconcile.save"),
                        ReportForms.fileName("reconcile.name", counter, "xlsx"),
                        "xlsx",
                        "csv")
                .ifPresent(out -> session.background()
                        .run(
                                () -> {
                                    if (file != null) {
                                        WholeFile.refuseToReplace(file, out);
                                    }
                                    result.write(out);
                                    return out;
                                },
                                written -> {
                                    form.close();
                                    session.notice(TEXT.get("saved", written));
                                },
                                form::error));
    }
}
