package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.FileView.TEXT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Preview;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.document.NumberDocuments;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.Coverage;
import dev.counterfoil.exchange.register.Reconciliation;
import dev.counterfoil.exchange.register.Reconciliation.Difference;
import dev.counterfoil.exchange.register.Reconciliation.Problem;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.Comparing;
import dev.counterfoil.values.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Compares the history with a ledger export or with a column of the database, and lists where they differ. */
public final class ReconcileForm {
    private final BookSession session;
    private final String counter;
    private final Settings settings;
    private final @Nullable FileView reading;
    private final Form form;
    private final TableView<Difference> differences =
            Ui.table("differences", ScreenTexts.say(Message.of("reconcile.differences")));
    private final Label notes = Ui.message("notes", "muted");
    private final ComboBox<String> period;
    private final Field<DateField> since;
    private final Field<DateField> until;
    private final Preview<Reconciliation> preview;
    private final Comparing comparing;

    private ReconcileForm(BookSession session, @Nullable Path file, @Nullable Path folder, @Nullable String column) {
        this.session = session;
        settings = session.counter().settings();
        counter = settings.name();
        comparing = new Comparing(counter, file, folder, column);
        form = session.form(TEXT.get(
                        "reconcile.with",
                        counter,
                        file == null ? Objects.toString(folder, column) : file.getFileName()))
                .wide();
        reading = file == null
                ? null
                : new FileView(
                        session.window(),
                        form,
                        file,
                        ColumnRole.NUMBER,
                        ColumnRole.DATE,
                        ColumnRole.STATUS,
                        ColumnRole.TYPE);
        Field<ComboBox<String>> periodField = PeriodChoice.add(session, form, TEXT.get("reconcile.period"));
        period = periodField.control();
        since = form.date("since", TEXT.get("reconcile.since"));
        until = form.date("until", TEXT.get("reconcile.until"));
        form.row(periodField, since, until);
        differences
                .getColumns()
                .addAll(List.of(
                        Ui.column(ScreenTexts.say(Message.of("reconcile.number")), Difference::number),
                        Ui.column(
                                ScreenTexts.say(Message.of("reconcile.problem")),
                                each -> ScreenTexts.say(each.description())),
                        Ui.column(ScreenTexts.say(Message.of("reconcile.date")), each -> Formats.date(each.date())),
                        Ui.column(ScreenTexts.say(Message.of("reconcile.reference")), Difference::reference)));
        differences.setPrefHeight(150);
        preview = new Preview<>(session.window(), form, this::prepare, this::display, differences, notes);
    }

    /** Asks what to compare with. A column of the database is for the few who keep their books there. */
    public static void choose(BookSession session) {
        Form form = session.form(TEXT.get("reconcile.title", session.counter().name()));
        form.note(TEXT.get("reconcile.note"));
        Button ledger = form.add(Ui.styled(
                Ui.button(
                        "ledger-file",
                        TEXT.get("reconcile.file"),
                        () -> FileView.choose(session.window(), TEXT.get("reconcile.choose"))
                                .ifPresent(file -> {
                                    form.close();
                                    new ReconcileForm(session, file, null, null).open();
                                })),
                Styles.ACCENT));
        form.add(Ui.button(
                "documents-folder",
                TEXT.get("reconcile.folder"),
                () -> NumberDocuments.chooseFolder(session, folder -> {
                    form.close();
                    new ReconcileForm(session, null, folder, null).open();
                })));
        if (session.database().engine() != Engine.RAVENDB) {
            form.button("use-column", TEXT.get("reconcile.use-column"), form.closing(() -> askForColumn(session)))
                    .getStyleClass()
                    .add(Styles.FLAT);
        }
        form.show();
        ledger.requestFocus();
    }

    private static void askForColumn(BookSession session) {
        Form form = session.form(TEXT.get("reconcile.title", session.counter().name()));
        Field<TextField> column = form.text("ledger-column", TEXT.get("reconcile.column"))
                .hint(TEXT.get("reconcile.column.hint"))
                .holding(requireNonNullElse(session.counter().settings().feeds(), ""));
        form.onSubmit(TEXT.get("reconcile.verb"), () -> {
            String name = column.required();
            form.close();
            new ReconcileForm(session, null, null, name).open();
        });
        form.show();
    }

    private void open() {
        period.valueProperty().addListener((property, before, now) -> preview.refresh());
        Field.onChange(preview::changed, since, until);
        form.onSubmit(TEXT.get("reconcile.save"), this::save);
        if (reading == null) {
            preview.refresh();
        } else {
            reading.begin(preview, () -> settings);
        }
        form.show();
    }

    private Background.Job<Reconciliation> prepare() {
        Coverage covered = new Coverage(
                PeriodChoice.chosen(period),
                since.control().read(),
                until.control().read());
        TableOptions options = reading == null ? null : reading.options();
        return progress -> comparing.run(session.book(), () -> requireNonNull(options), covered, progress);
    }

    private boolean display(Reconciliation result) {
        boolean differs = !result.differences().isEmpty();
        differences.getItems().setAll(result.differences());
        Ui.show(differences, differs);
        notes.setText(FileView.say(result.notes()));
        if (reading != null) {
            Map<Row.Place, RowsTable.Mark> marks = FileView.marksOf(result.notes());
            result.rows()
                    .forEach((place, problem) ->
                            marks.put(place, new RowsTable.Mark(ScreenTexts.say(problem.description()), true)));
            reading.show(settings, reading.options(), marks);
        }
        preview.say(summary(result), differs ? Styles.WARNING : Styles.SUCCESS);
        return differs;
    }

    private String summary(Reconciliation result) {
        if (comparing.folder() != null) {
            return TEXT.counted("reconcile.files", result.agreeing()) + ", "
                    + TEXT.counted("reconcile.no-file", result.count(Problem.NO_FILE)) + "."
                    + (result.count(Problem.CHANGED) == 0
                            ? ""
                            : " "
                                    + ScreenTexts.say(
                                            Message.counted("fingerprint.changes", result.count(Problem.CHANGED))));
        }
        if (result.differences().isEmpty()) {
            return TEXT.counted("reconcile.agrees", result.agreeing());
        }
        return String.join(
                        ", ",
                        TEXT.counted("reconcile.agreeing", result.agreeing()),
                        TEXT.counted("reconcile.not-booked", result.count(Problem.NOT_BOOKED)),
                        TEXT.counted("reconcile.not-issued", result.count(Problem.NOT_ISSUED)),
                        TEXT.counted("reconcile.booked-void", result.count(Problem.BOOKED_VOID)))
                + ".";
    }

    private void save() {
        Reconciliation result = preview.current();
        session.choosers()
                .save(
                        TEXT.get("reconcile.save"),
                        ReportForms.fileName("reconcile.name", counter, "xlsx"),
                        "xlsx",
                        "csv")
                .ifPresent(
                        out -> form.save(() -> comparing.save(result, out, ScreenTexts::say), TEXT.get("saved", out)));
    }
}
