package dev.counterfoil.desktop.files;

import static dev.counterfoil.desktop.files.FileView.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.CodeField;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Preview;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.SheetNumbering;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Stretch;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;

/** Gives each row of a sheet its number, and saves the sheet with them. */
public final class SheetForm {
    private record Outlook(
            SheetNumbering sheet, boolean wasNumbered, Optional<Message> likeness, List<Stretch> forecast) {}

    private final BookSession session;
    private final Path file;
    private final String counter;
    private final Settings settings;
    private final Form form;
    private final CodeField code;
    private final FileView reading;
    private final CheckBox newRun = Ui.named("new-run", new CheckBox(TEXT.get("sheet.new-run")));
    private final Label notes = Ui.message("notes", "muted");
    private final Preview<Outlook> preview;
    /** One key for the life of the form, so that a new run too can be sent again without taking more. */
    private final String newRunKey = UUID.randomUUID().toString();

    private SheetForm(BookSession session, Path file) {
        this.session = session;
        this.file = file;
        settings = session.counter().settings();
        counter = settings.name();
        form = session.form(TEXT.get("sheet.title", file.getFileName(), counter));
        code = CodeField.in(session, form);
        reading = new FileView(session.window(), form, file, ColumnRole.values());
        preview = new Preview<>(session.window(), form, this::prepare, this::display, newRun, notes);
    }

    public static void choose(BookSession session) {
        FileView.choose(session.window(), TEXT.get("sheet.choose"))
                .ifPresent(file -> new SheetForm(session, file).open());
    }

    private void open() {
        code.onChange(preview::refresh);

        newRun.selectedProperty().addListener((property, before, now) -> preview.refresh());
        String name = String.valueOf(file.getFileName());
        String suggested = TEXT.get("sheet.name", name.replaceFirst("\\.[^.]*$", ""))
                + (name.matches("(?i).*\\.(xls[xm]?|ods)") ? ".xlsx" : ".csv");
        form.submit(
                TEXT.get("sheet.verb"),
                () -> {
                    SheetNumbering sheet = preview.current().sheet;
                    String key = newRun.isSelected() ? newRunKey : sheet.key();
                    form.useKey(key);
                    Path out = session.choosers()
                            .save(
                                    TEXT.get("sheet.save"),
                                    suggested,
                                    suggested.endsWith(".csv")
                                            ? new String[] {"csv", "xlsx"}
                                            : new String[] {"xlsx", "csv"})
                            .orElseThrow(() -> new InvalidInputException(Message.plain(TEXT.get("sheet.unsaved"))));
                    return () -> run(sheet, key, out);
                },
                session::done);
        reading.begin(preview, () -> settings);
        form.show();
    }

    private String run(SheetNumbering sheet, String key, Path out) {
        SheetNumbering.Result result = sheet.run(session.book(), key, out, Language.current());
        if (result.unwritten() != null) {
            throw new InvalidInputException(
                    Message.plain(TEXT.get("sheet.unwritten", ScreenTexts.say(result.unwritten()))));
        }
        String done = result.findFirstNumbered()
                .map(at -> TEXT.get("sheet.again", out.getFileName(), Formats.dateTime(at)))
                .orElse(TEXT.counted("sheet.done", result.numbers().size(), out.getFileName()));
        return done + " " + TEXT.counted("sheet.took", result.numbers().size(), say(result.stretches()))
                + result.numbers().stream()
                        .map(Allocation::warning)
                        .filter(Objects::nonNull)
                        .map(warning -> " " + ScreenTexts.say(warning))
                        .collect(Collectors.joining());
    }

    private Background.Job<Outlook> prepare() {
        TableOptions options = reading.options();
        boolean anew = newRun.isSelected();
        String its = code.find().orElse(null);
        return progress -> {
            SheetNumbering sheet = SheetNumbering.read(session.book(), counter, file, options, null)
                    .forCode(its);
            boolean wasNumbered = sheet.wasNumbered(session.book());
            return new Outlook(
                    sheet,
                    wasNumbered,
                    sheet.findLikeness(session.book()),
                    wasNumbered && !anew ? List.of() : sheet.forecast(session.book()));
        };
    }

    private static String say(List<Stretch> stretches) {
        return stretches.stream()
                .map(each -> each.first().equals(each.last()) ? each.first() : each.first() + " – " + each.last())
                .collect(Collectors.joining(", "));
    }

    private boolean display(Outlook outlook) {
        SheetNumbering sheet = outlook.sheet;
        notes.setText(FileView.say(sheet.notes()));
        reading.show(settings, sheet.options(), FileView.marksOf(sheet.notes()));
        Ui.show(newRun, newRun.isSelected() || outlook.wasNumbered || outlook.likeness.isPresent());
        if (sheet.toNumber() == 0) {
            preview.say(TEXT.get("sheet.nothing"), Styles.ACCENT);
            return false;
        }
        if (!newRun.isSelected() && outlook.likeness.isPresent()) {
            preview.say(ScreenTexts.say(outlook.likeness.get()), Styles.WARNING);
            return false;
        }
        boolean again = outlook.wasNumbered && !newRun.isSelected();
        preview.say(
                again
                        ? TEXT.get("sheet.known")
                        : TEXT.counted("sheet.ready", sheet.toNumber(), say(outlook.forecast))
                                + (sheet.kept() == 0 ? "" : " " + TEXT.counted("sheet.kept", sheet.kept())),
                again ? Styles.ACCENT : Styles.SUCCESS);
        return true;
    }
}
