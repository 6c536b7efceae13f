package dev.counterfoil.desktop.files;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Preview;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.Gap;
import dev.counterfoil.exchange.register.GapSearch;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Lists the missing, repeated and misdated numbers of any program's file or column. It needs no book. */
public final class GapsForm {
    private static final ScreenTexts TEXT = ScreenTexts.of("gaps");
    private static final int MOST_SHOWN = 10_000;

    private interface Source {
        /** Reads the form, and returns the work for the background. */
        Background.Job<GapSearch> prepare(@Nullable NumberPattern pattern);
    }

    private record Found(GapSearch search, GapSearch.Result result, List<Gap> first) {}

    private final AppWindow window;
    private final Form form;
    private final Field<TextField> pattern;
    private final TableView<Gap> gaps = Ui.table("gaps", ScreenTexts.say(Message.of("gaps.sheet")));
    private final Label notes = Ui.message("notes", "muted");
    private final Preview<Found> preview;

    private GapsForm(AppWindow window, Form form, Source source, Runnable onShown) {
        this.window = window;
        this.form = form;
        pattern = form.text("pattern", TEXT.get("pattern")).prompt(TEXT.get("pattern.prompt"));
        String[] headings = ScreenTexts.say(Message.of("gaps.headings")).split("\\|", -1);
        gaps.getColumns()
                .addAll(List.of(
                        Ui.column(
                                headings[0],
                                gap -> ScreenTexts.say(gap.problem().description())),
                        Ui.column(headings[1], Gap::first),
                        Ui.column(headings[2], Gap::last),
                        Ui.numberColumn(headings[3], Gap::count),
                        Ui.column(headings[4], gap -> Formats.date(gap.date()))));
        gaps.setPrefHeight(200);
        TextWidths.fit(
                gaps.getColumns().get(0),
                Stream.of(Gap.Problem.values()).map(problem -> ScreenTexts.say(problem.description())),
                300);
        preview = new Preview<>(
                window,
                form,
                () -> prepare(source),
                found -> {
                    onShown.run();
                    return display(found);
                },
                gaps,
                notes);
        Field.onChange(preview::changed, pattern);
        form.onSubmit(TEXT.get("save"), this::save);
    }

    /** Asks for a file, and searches it. */
    public static void ofFile(AppWindow window) {
        FileView.choose(window, TEXT.get("title")).ifPresent(file -> {
            Form form = new Form(window, TEXT.get("title.in", file.getFileName()));
            FileView reading = new FileView(window, form, file, ColumnRole.values());
            GapsForm gaps = new GapsForm(
                    window,
                    form,
                    pattern -> {
                        TableOptions options = reading.options();
                        return progress -> GapSearch.inFile(file, options, pattern, progress);
                    },
                    () -> reading.show(null, reading.options(), Map.of()));
            reading.begin(gaps.preview, () -> null);
            form.show();
        });
    }

    /** Asks for a column of the open database, or for a file. */
    public static void choose(BookSession session) {
        Form form = session.form(TEXT.get("title"));
        form.note(TEXT.get("note"));
        Field<TextField> column = form.text("gaps-column", TEXT.get("column")).hint(TEXT.get("column.hint"));
        Field<TextField> dates = form.text("gaps-dates", TEXT.get("dates")).hint(TEXT.get("dates.hint"));
        form.button("gaps-file", TEXT.get("file"), form.closing(() -> ofFile(session.window())));
        form.onSubmit(TEXT.get("verb"), () -> {
                    String name = column.required();
                    String dated = dates.text().isEmpty() ? null : dates.text();
                    form.close();
                    GapsForm gaps = new GapsForm(
                            session.window(),
                            session.form(TEXT.get("title.in", name)).wide(),
                            pattern -> progress -> GapSearch.inColumn(session.book(), name, dated, pattern, progress),
                            () -> {});
                    gaps.preview.refresh();
                    gaps.form.show();
                })
                .show();
    }

    private Background.Job<Found> prepare(Source source) {
        Background.Job<GapSearch> reading =
                source.prepare(pattern.text().isEmpty() ? null : NumberPattern.parse(pattern.text()));
        return progress -> {
            GapSearch search = reading.run(progress);
            List<Gap> first = new ArrayList<>();
            return new Found(
                    search,
                    search.report(gap -> {
                        if (first.size() < MOST_SHOWN) {
                            first.add(gap);
                        }
                    }),
                    first);
        };
    }

    private boolean display(Found found) {
        boolean any = !found.first.isEmpty();
        gaps.getItems().setAll(found.first);
        Ui.show(gaps, any);
        notes.setText(FileView.say(found.result.notes())
                + (found.first.size() == MOST_SHOWN ? "\n" + TEXT.get("more", MOST_SHOWN) : ""));
        preview.say(ScreenTexts.say(found.result.summary()), any ? Styles.WARNING : Styles.SUCCESS);
        return any;
    }

    private void save() {
        GapSearch search = preview.current().search;
        window.choosers()
                .save(TEXT.get("save"), ScreenTexts.say(Message.of("gaps.sheet")) + ".xlsx", "xlsx", "csv")
                .ifPresent(file -> form.save(
                        () -> Gap.write(file, ScreenTexts::say, search::report), FileView.TEXT.get("saved", file)));
    }
}
