package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.FileView.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Preview;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.files.RowsTable.Mark;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.ImportPlan;
import dev.counterfoil.exchange.register.NewCounter;
import dev.counterfoil.exchange.register.RegisterFile;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.Importing;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Previews a register and imports it, all or nothing, once the user agrees. */
public final class ImportForm {
    private record Finding(String kind, String text) {}

    private record Outlook(
            ImportPlan plan,
            TableOptions options,
            String nextYearsFirst,
            List<NumberPattern> further,
            boolean canShare,
            List<Finding> findings,
            Map<Row.Place, Mark> marks) {}

    /** How many rows of each kind are marked. */
    private static final int MARKED = 200;

    private static final int ROW_HEIGHT = 28;

    private final BookSession session;
    private final Path file;
    private final Form form;
    private final ImportTarget target;
    private final FileView reading;
    private final Field<TextField> alsoPatterns;
    private final CheckBox skipOthers;
    private final CheckBox recordConflicts = Ui.named("record-conflicts", new CheckBox(TEXT.get("import.record")));
    private final CheckBox ownCounter;
    private final HBox others;
    private final Button share;
    private final TableView<Finding> findings = Ui.table("findings", TEXT.get("import.findings"));
    private final Label notes = Ui.message("notes", "muted");
    private final KeepChoices keep;
    private final Preview<Outlook> preview;
    private List<NumberPattern> proposedPatterns = List.of();

    /** Whether it brings in the second series of a file. */
    private boolean isSecond;

    private ImportForm(BookSession session, Path file) {
        this.session = session;
        this.file = file;
        form = session.form(TEXT.get("import.title", file.getFileName()));
        target = new ImportTarget(session, form);
        reading = new FileView(session.window(), form, file, ColumnRole.values());
        alsoPatterns = form.text("also-patterns", TEXT.get("import.also")).prompt(TEXT.get("import.also.prompt"));
        skipOthers = form.check("skip-others", TEXT.get("import.skip"));
        others = form.row(alsoPatterns, skipOthers);
        others.setAlignment(Pos.BOTTOM_LEFT);
        Ui.show(others, false);
        skipOthers.setMinWidth(Region.USE_PREF_SIZE);
        skipOthers.setPrefWidth(Region.USE_COMPUTED_SIZE);
        skipOthers.setWrapText(false);
        skipOthers.setPadding(new Insets(0, 0, 8, 0));
        ownCounter = form.check("own-counter", "");
        ownCounter.selectedProperty().addListener((selected, before, now) -> skipOthers.setSelected(now));
        Ui.show(ownCounter, false);
        form.button("read-again", TEXT.get("import.again"), this::readAgain);
        share = form.button("share", "", this::share);
        Ui.show(share, false);
        findings.getColumns().add(Ui.column(TEXT.get("import.found"), Finding::kind));
        findings.getColumns().add(Ui.column(TEXT.get("import.where"), Finding::text));
        findings.getColumns().get(0).setMinWidth(120);
        findings.getColumns().get(0).setMaxWidth(120);
        findings.setFixedCellSize(ROW_HEIGHT);
        // Outside the preview, so that a column which stops it can be left out again.
        keep = form.add(new KeepChoices(this::readAgain));
        preview = new Preview<>(
                session.window(),
                form,
                this::prepare,
                this::display,
                recordConflicts,
                ownCounter,
                others,
                findings,
                notes);
    }

    /** Asks for a file, and previews it. */
    public static void choose(BookSession session) {
        FileView.choose(session.window(), TEXT.get("import.choose")).ifPresent(file -> show(session, file));
    }

    /** Previews a file that was chosen or dropped. */
    public static void show(BookSession session, Path file) {
        if (!session.may(Role.ADMIN) || session.database().status() != Database.Status.LIVE) {
            session.notice(TEXT.get("import.not-here"));
        } else {
            new ImportForm(session, file).open();
        }
    }

    private void open() {
        target.onChange(preview::changed);
        preview.onFailure(failure -> target.showNothing());
        alsoPatterns.control().textProperty().addListener((property, before, now) -> preview.changed());
        Stream.of(skipOthers, recordConflicts)
                .forEach(box -> box.selectedProperty().addListener((property, before, now) -> preview.refresh()));
        form.submitLong(
                TEXT.get("import.verb"),
                () -> {
                    ImportPlan plan = preview.current().plan;
                    Book book = form.keyedBook();
                    return progress -> Map.entry(plan.settings().name(), plan.carryOut(book, progress));
                },
                done -> {
                    session.select(done.getKey());
                    session.refresh();
                    long missing = done.getValue().missing();
                    ImportResult result = done.getValue();
                    session.notice(Stream.of(
                                    result.numbers() == 0 && result.filled() > 0
                                            ? ""
                                            : TEXT.counted("import.done", result.numbers()),
                                    result.filled() == 0
                                            ? ""
                                            : ScreenTexts.say(Message.counted("import.filled", result.filled())),
                                    missing == 0 ? "" : TEXT.counted("import.done.gaps", missing))
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining(" ")));
                    if (ownCounter.isSelected() && !proposedPatterns.isEmpty()) {
                        ImportForm second = new ImportForm(session, file);
                        second.isSecond = true;
                        second.target.chooseNew(proposedPatterns.get(0));
                        second.skipOthers.setSelected(true);
                        second.open();
                    }
                });
        reading.begin(preview, target::existing);
        form.show();
    }

    private Background.Job<Outlook> prepare() {
        Settings existing = target.existing();
        NewCounter wanted = existing == null ? target.readNew() : null;
        TableOptions options = reading.options();
        List<NumberPattern> also = Stream.of(alsoPatterns.text().split(",", -1))
                .filter(each -> !each.isBlank())
                .map(NumberPattern::parse)
                .toList();
        boolean skip = skipOthers.isSelected();
        Set<String> dropped = keep.unticked();
        boolean record = recordConflicts.isSelected();

        return progress -> {
            Importing task = Importing.read(file, options, existing, title -> !dropped.contains(title), progress);
            ImportPlan plan = task.plan(session.book(), wanted, also, skip, record);
            List<NumberPattern> further = plan.patternsForOthers(task.today());
            return new Outlook(
                    plan,
                    options,
                    existing == null ? plan.nextYearsFirst(task.today()) : "",
                    further,
                    plan.canShare(session.book(), further),
                    findings(plan),
                    marks(plan));
        };
    }

    private static Map<Row.Place, Mark> marks(ImportPlan plan) {
        RegisterFile register = plan.file();
        Map<Row.Place, Mark> marks = FileView.marksOf(register.notes());
        BiConsumer<Stream<String>, Mark> mark = (numbers, each) -> numbers.limit(MARKED)
                .forEach(number -> register.findPlace(number).ifPresent(place -> marks.put(place, each)));
        Mark conflict = new Mark(TEXT.get("import.conflict"), true);
        mark.accept(register.cancelled().stream(), new Mark(TEXT.get("import.cancelled"), false));
        mark.accept(plan.result().others().stream(), new Mark(TEXT.get("import.other"), plan.isStoppedByOthers()));
        mark.accept(plan.conflicts().stream().map(ImportResult.Conflict::number), conflict);
        register.reuses().stream().limit(MARKED).forEach(reuse -> marks.put(reuse.place(), conflict));
        return marks;
    }

    private static List<Finding> findings(ImportPlan plan) {
        List<Finding> found = new ArrayList<>();
        RegisterFile register = plan.file();
        plan.conflicts()
                .forEach(conflict ->
                        found.add(new Finding(TEXT.get("import.conflict"), ScreenTexts.say(conflict.description()))));
        plan.result()
                .others()
                .forEach(number ->
                        found.add(new Finding(TEXT.get("import.other"), ScreenTexts.say(register.located(number)))));
        register.cancelled()
                .forEach(number -> found.add(
                        new Finding(TEXT.get("import.cancelled"), ScreenTexts.say(register.located(number)))));
        for (Range gap : plan.result().gaps()) {
            found.add(new Finding(
                    TEXT.get("import.gap"), TEXT.counted("import.gap.range", gap.count(), gap.first(), gap.last())));
        }
        return found;
    }

    private boolean display(Outlook outlook) {
        ImportPlan plan = outlook.plan;
        ImportResult result = plan.result();
        keep.show(plan.file().furtherColumns());
        findings.getItems().setAll(outlook.findings);
        Ui.show(findings, !outlook.findings.isEmpty());
        findings.setPrefHeight((Math.min(3.5, outlook.findings.size()) + 1.3) * ROW_HEIGHT);
        target.show(plan.settings(), outlook.nextYearsFirst);
        reading.keep(plan.file().keptPlaces());
        reading.show(target.existing(), outlook.options, outlook.marks);
        notes.setText(FileView.say(plan.file().notes()));
        Ui.show(
                recordConflicts,
                recordConflicts.isSelected() || !plan.conflicts().isEmpty());
        Ui.show(others, others.isVisible() || !result.others().isEmpty());
        share.setText(TEXT.get("import.share", joined(outlook.further.stream().map(Object::toString))));
        Ui.show(share, !outlook.further.isEmpty() && outlook.canShare);
        outlook.further.stream()
                .findFirst()
                .ifPresent(first -> ownCounter.setText(TEXT.get("import.own-counter", first)));
        Ui.show(ownCounter, !outlook.further.isEmpty() && !isSecond);
        proposedPatterns = outlook.further;

        boolean adds = result.numbers()
                        + result.voided()
                        + result.filled()
                        + result.recorded().size()
                > 0;
        if (!plan.obstacles().isEmpty()) {
            preview.say(
                    TEXT.counted(
                            "import.conflicts",
                            plan.obstacles().size(),
                            ScreenTexts.say(plan.obstacles().get(0).description())),
                    Styles.DANGER);
        } else if (plan.isStoppedByOthers()) {
            preview.say(
                    TEXT.counted(
                            "import.others",
                            result.others().size(),
                            plan.settings().pattern()),
                    Styles.DANGER);
        } else if (adds) {
            preview.say(ready(plan), Styles.SUCCESS);
            return true;
        } else {
            preview.say(TEXT.counted("import.nothing", result.known()), Styles.ACCENT);
        }
        return false;
    }

    private static String ready(ImportPlan plan) {
        ImportResult result = plan.result();
        return TEXT.get(
                        "import.ready",
                        plan.settings().name(),
                        TEXT.counted("import.ready.new", result.numbers()),
                        TEXT.counted("import.ready.void", result.voided()),
                        TEXT.counted("import.ready.known", result.known()),
                        TEXT.counted("import.ready.missing", result.missing()))
                + (result.filled() == 0
                        ? ""
                        : " " + ScreenTexts.say(Message.counted("import.would-fill", result.filled())))
                + (result.recorded().isEmpty()
                        ? ""
                        : " "
                                + TEXT.counted(
                                        "import.ready.recording",
                                        result.recorded().size()));
    }

    /** A method, since the controls that call it are made before the preview. */
    private void readAgain() {
        preview.refresh();
    }

    private void share() {
        alsoPatterns
                .control()
                .setText(joined(Stream.concat(
                        Stream.of(alsoPatterns.text()),
                        proposedPatterns.stream().map(Object::toString))));
    }

    private static String joined(Stream<String> patterns) {
        return patterns.filter(pattern -> !pattern.isEmpty()).collect(Collectors.joining(", "));
    }
}
