package dev.counterfoil.desktop.files;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Preview;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.files.RowsTable.Mark;
import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.FilePreview;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableFile;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.formats.EInvoiceFolder;
import dev.counterfoil.exchange.formats.TextSample;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Shows a file as it is read, and lets the user overrule its columns' roles, its sheet, its encoding and the like. */
final class FileView {
    static final ScreenTexts TEXT = ScreenTexts.of("files");
    private static final String AUTOMATIC = "";
    private static final List<String> ENCODINGS = List.of(
            AUTOMATIC,
            "UTF-8",
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "windows-1254",
            "windows-1253",
            "windows-1257",
            "ISO-8859-2",
            "KOI8-R",
            "IBM850",
            "IBM852",
            "IBM866",
            "x-MacRoman",
            "UTF-16LE");

    private final AppWindow window;
    private final Path file;
    private final List<ColumnRole> roles;
    private final Background.Latest previews;
    private final ReadingChoices choices = new ReadingChoices();
    private final RowsTable rows;
    private final FateChoices fates =
            new FateChoices((value, fate) -> change(() -> choices.fates.put(Texts.fold(value), fate)));
    private final Field<ComboBox<String>> sheet;
    private final Field<ComboBox<String>> encoding;
    private final Field<ComboBox<String>> order;
    private final Field<TextField> voidWords;
    private final CheckBox undated;

    private final HBox recalled = Ui.named(
            "recalled",
            Ui.row(
                    Ui.label(TEXT.get("remembered"), "muted"),
                    Ui.styled(Ui.button("forget", TEXT.get("forget"), this::forget), Styles.SMALL)));
    private Runnable onChange = () -> {};
    private @Nullable FilePreview shown;
    private boolean changed;
    private boolean filling;

    /** Adds the view to a form, offering these roles. */
    FileView(AppWindow window, Form form, Path file, ColumnRole... roles) {
        this.window = window;
        this.file = file;
        this.roles = List.of(roles);
        previews = window.background().latest();
        rows = new RowsTable(
                this.roles, (column, role) -> change(() -> choices.assign(requireNonNull(shown), column, role)));
        form.widest().add(rows.node());
        form.add(fates);
        form.add(recalled);
        sheet = choice(form, "sheet", TEXT.get("sheet"), List.of(AUTOMATIC), item -> item, item -> {
            choices.sheet = item;
            choices.columns.clear();
        });
        encoding = choice(
                form, "encoding", TEXT.get("encoding"), ENCODINGS, this::withSample, item -> choices.encoding = item);
        order = choice(
                form,
                "date-order",
                TEXT.get("order"),
                List.of(AUTOMATIC, "DAY_FIRST", "MONTH_FIRST"),
                item -> TEXT.word("order", DateOrder.valueOf(item)),
                item -> choices.dateOrder = item);
        voidWords = form.text("void-words", TEXT.get("void-words")).prompt(TEXT.get("void-words.prompt"));
        voidWords
                .control()
                .textProperty()
                .addListener((property, before, now) -> change(() -> choices.voidWords = now));
        form.row(sheet, encoding, order, voidWords);
        undated = form.check("undated", TEXT.get("undated"));
        undated.selectedProperty()
                .addListener((property, before, now) -> change(() -> choices.columns.compute(
                        ColumnRole.DATE, (role, column) -> now ? TableOptions.NO_COLUMN : null)));
        Stream.of(rows.node(), recalled, sheet, encoding, order, voidWords, undated)
                .forEach(node -> Ui.show(node, false));
    }

    /** Asks for a file that can be read. A dialog cannot offer both files and folders, so one e-invoice stands for its folder. */
    static Optional<Path> choose(AppWindow window, String title) {
        return window.choosers()
                .open(title, TableFile.EXTENSIONS.toArray(String[]::new))
                .map(file -> EInvoiceFolder.couldHold(file) ? Disk.folderOf(file) : file);
    }

    private Field<ComboBox<String>> choice(
            Form form,
            String id,
            String label,
            List<String> items,
            UnaryOperator<String> title,
            Consumer<String> keep) {
        Field<ComboBox<String>> field =
                form.choice(id, label, items, item -> item.isEmpty() ? TEXT.get("automatic") : title.apply(item));
        field.control().valueProperty().addListener((property, before, now) -> change(() -> keep.accept(now)));
        return field;
    }

    /** Each encoding is offered with what it makes of the file's names, since few people know theirs by name. */
    private String withSample(String name) {
        List<String> sample = findText()
                .filter(text -> Charset.isSupported(name))
                .map(text -> text.readAs(Charset.forName(name)))
                .orElse(List.of());
        return sample.isEmpty()
                ? name
                : TEXT.get("encoding.sample", name, String.join(", ", sample.subList(0, Math.min(3, sample.size()))));
    }

    private Optional<TextSample> findText() {
        return Optional.ofNullable(shown).flatMap(FilePreview::text);
    }

    private void change(Runnable choice) {
        if (!filling) {
            choice.run();
            changed = true;
            previews.drop();
            onChange.run();
        }
    }

    private void forget() {
        change(choices::forget);
        Ui.show(recalled, false);
    }

    /** Recalls what was said about files with the same headings, and then keeps a form's preview up to date. */
    void begin(Preview<?> preview, Supplier<@Nullable Settings> counter) {
        onChange = preview::changed;
        preview.onFailure(failure -> show(counter.get(), options(), marksOf(failure)));
        TableOptions options = options();
        previews.run(
                () -> FilePreview.read(file, options, null, Set.of()),
                first -> {
                    Ui.show(recalled, choices.recall(window.preferences(), first));
                    preview.refresh();
                },
                failure -> preview.refresh());
    }

    TableOptions options() {
        return choices.options();
    }

    private static Map<Row.Place, Mark> marksOf(Throwable failure) {
        return failure instanceof CounterfoilException known
                ? known.description()
                        .findMark(Row.Place.class)
                        .map(place -> Map.of(place, new Mark(TEXT.get("mark.problem"), true)))
                        .orElse(Map.of())
                : Map.of();
    }

    /** Returns the marks of the rows that were left out, for a form to add its own. */
    static Map<Row.Place, Mark> marksOf(ReadingNotes notes) {
        Map<Row.Place, Mark> marks = new HashMap<>();
        notes.rowsLeftOut().forEach((place, why) -> marks.put(place, new Mark(TEXT.word("mark", why), false)));
        return marks;
    }

    /** Returns the notes on what was left out, one to a line. */
    static String say(ReadingNotes notes) {
        return notes.leftOut().stream().map(ScreenTexts::say).collect(Collectors.joining("\n"));
    }

    /** Says which further columns are kept, before the file is shown again. */
    void keep(Set<Integer> columns) {
        rows.keep(columns);
    }

    /** Shows the file as it was read for a counter, with marks in its rows. */
    void show(@Nullable Settings counter, TableOptions options, Map<Row.Place, Mark> marks) {
        Set<Row.Place> wanted = marks.entrySet().stream()
                .filter(mark -> mark.getValue().stops())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        // A file that cannot be read fails the form's own preview as well, which says why.
        previews.run(
                () -> FilePreview.read(file, options, counter, wanted),
                preview -> display(preview, marks),
                failure -> Ui.show(rows.node(), false));
    }

    private void display(FilePreview preview, Map<Row.Place, Mark> marks) {
        boolean first = shown == null;
        shown = preview;
        if (changed) {
            choices.remember(window.preferences(), preview);
        }
        filling = true;
        Ui.show(rows.node(), true);
        rows.show(preview, marks);
        fates.show(preview.decisions());
        // A form without fields of its own opens on Cancel, where Enter would close it.
        if (first && rows.node().getScene() != null && rows.node().getScene().getFocusOwner() instanceof Button) {
            rows.node().requestFocus();
        }
        if (sheet.control().getItems().size() == 1) {
            sheet.control().getItems().addAll(preview.sheets());
        }
        encoding.control().setValue(choices.encoding);
        order.control().setValue(choices.dateOrder);
        if (!voidWords.control().getText().equals(choices.voidWords)) {
            voidWords.control().setText(choices.voidWords);
        }
        undated.setSelected(TableOptions.NO_COLUMN.equals(choices.columns.get(ColumnRole.DATE)));
        filling = false;
        List<String> sample =
                preview.text().map(text -> text.readAs(text.encoding())).orElse(List.of());
        preview.text()
                .ifPresent(
                        text -> encoding.hint(TEXT.get("encoding.used", text.encoding(), String.join(", ", sample))));
        int dates = preview.roles().getOrDefault(ColumnRole.DATE, -1);

        Ui.show(voidWords, !preview.roles().containsKey(ColumnRole.STATUS) || !choices.voidWords.isEmpty());
        Ui.show(sheet, preview.sheets().size() > 1);
        Ui.show(encoding, !sample.isEmpty() || !choices.encoding.isEmpty());
        Ui.show(
                order,
                !choices.dateOrder.isEmpty()
                        || preview.rows().stream()
                                .anyMatch(row -> DateText.find(row.cell(dates).text())
                                        .filter(DateText::isAmbiguous)
                                        .isPresent()));
        Ui.show(undated, roles.contains(ColumnRole.REFERENCE) && (preview.hasOtherDates() || undated.isSelected()));
    }
}
