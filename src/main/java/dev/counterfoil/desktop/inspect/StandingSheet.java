package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Trend;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Problem;
import dev.counterfoil.tasks.Repairing;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Reseed;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Supply;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** All that is known of one row of the table: its problems with their remedies, how it counts, where it was seen, and its recorded moves. */
final class StandingSheet {
    private final BookSession session;
    private final Standing row;
    private final Form form;

    private StandingSheet(BookSession session, Standing row) {
        this.session = session;
        this.row = row;
        form = session.form(row.name()).wide();
    }

    static void show(BookSession session, Standing row, Remedies remedies) {
        StandingSheet sheet = new StandingSheet(session, row);
        row.problems().forEach(problem -> sheet.add(problem, remedies));
        sheet.addFacts();
        sheet.addChart();
        Optional.ofNullable(row.found())
                .filter(found -> row.isForeign())
                .ifPresent(found -> sheet.addOthers(found, remedies.checkAgain()));
        if (row.own() != null) {
            sheet.step("open-counter", TEXT.get("open"), () -> session.select(row.name()));
        }
        sheet.form.show();
    }

    private void step(String id, String text, Runnable step) {
        form.button(id, text, form.closing(step));
    }

    private void add(Problem problem, Remedies remedies) {
        HBox line = Ui.styled(
                Ui.row(Ui.grow(Ui.wrapped(ScreenTexts.say(problem.description())))),
                "banner",
                StandingsTable.style(problem));
        line.getChildren().addAll(remedies.buttons(row, problem, form::close));
        form.add(line);
        String sql = problem.sql();
        if (sql != null) {
            form.add(Ui.row(
                    Ui.grow(Ui.named("remedy-sql", Ui.wrapped(sql, "mono", "muted"))),
                    Ui.iconButton("copy-sql", Feather.COPY, TEXT.get("copy-sql"), () -> {
                        Ui.copy(sql);
                        session.notice(ScreenTexts.COMMON.get("copied"));
                    })));
        }
    }

    private void addFacts() {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        facts.put("column.next", row.next());
        facts.put("column.highest", row.highest());
        facts.put(
                "column.used",
                Optional.ofNullable(row.used())
                        .map(used -> TEXT.get("percent", (int) (used * 100)))
                        .orElse(null));
        facts.put("column.runs-out", Formats.date(row.runsOut()));
        row.findSupply().map(Supply::course).ifPresent(course -> {
            facts.put("increment", course.step());
            facts.put("cache", course.cache());
            facts.put("cycle", TEXT.get(course.cycles() ? "yes" : "no"));
            facts.put("owner", course.owner());
        });
        facts.put(
                "column.fills",
                row.fills().stream()
                        .map(fill -> fill.name() + " (" + fill.type() + ")")
                        .collect(Collectors.joining(", ")));
        FlowPane figures = Ui.named("facts", new FlowPane(32, 8));
        facts.forEach((key, value) -> {
            if (!Objects.toString(value, "").isEmpty()) {
                Label shown = Ui.wrapped(String.valueOf(value), Styles.TEXT_BOLD);
                shown.setMaxWidth(620);
                figures.getChildren().add(new VBox(Ui.label(TEXT.get(key), "field-hint"), shown));
            }
        });
        form.add(figures);
    }

    private void addChart() {
        List<Trend.Look> looks = row.trend().looks();
        if (looks.size() < 2) {
            return;
        }
        long first = looks.get(0).at().getEpochSecond();
        long last = Math.max(first + 1, looks.get(looks.size() - 1).at().getEpochSecond());
        NumberAxis time = new NumberAxis((double) first, (double) last, (last - first) / 4.0);
        time.setTickLabelFormatter(Ui.titles(at -> Formats.recent(Instant.ofEpochSecond(at.longValue()))));
        NumberAxis values = new NumberAxis();
        values.setForceZeroInRange(false);
        Stream.of(time, values).forEach(axis -> axis.setMinorTickVisible(false));
        XYChart.Series<Number, Number> seen = new XYChart.Series<>();
        looks.forEach(look -> seen.getData().add(new XYChart.Data<>(look.at().getEpochSecond(), look.next())));
        LineChart<Number, Number> chart = Ui.named("trend", new LineChart<>(time, values));
        chart.getData().add(seen);
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setPrefHeight(150);
        chart.setAccessibleText(TEXT.get("trend"));
        form.add(new VBox(Ui.label(TEXT.get("trend"), "field-label"), chart));
    }

    private void addOthers(FoundCounter found, Runnable checkAgain) {
        form.add(Ui.named(
                "found-note",
                Ui.wrapped(
                        Stream.concat(
                                        Stream.ofNullable(found.note()).map(ScreenTexts::say),
                                        Stream.of(TEXT.get("skips")).filter(skips -> found.maySkip()))
                                .collect(Collectors.joining(" ")),
                        "muted")));
        Label moves = form.add(Ui.message("moves"));
        session.background()
                .run(
                        () -> new Repairing(session.workstation(), session.connection(), session.book())
                                .moves(row.name(), Filter.ALL),
                        entries -> moves.setText(
                                describe(entries.stream().map(HistoryRow::entry).toList())),
                        failure -> moves.setText(session.window().explainCause(failure)));
        if (found.supply() != null) {
            step(
                    "reseed-one",
                    TEXT.get("remedy.reseed"),
                    () -> ReseedForm.show(session, List.of(row.name()), checkAgain));
            step("name-column", TEXT.get("remedy.name_column"), () -> WatchlistForms.column(session, row, checkAgain));
        }
        if (found.link() != null && session.may(Role.ADMIN)) {
            step("link", MapForm.TEXT.get("link"), () -> LinkForm.show(session, found));
        }
    }

    /** An intent is only worth a line if no outcome follows it. */
    private static String describe(List<Entry> entries) {
        return IntStream.range(0, entries.size())
                .filter(i -> !Reseed.isIntent(entries.get(i))
                        || i + 1 == entries.size()
                        || Reseed.isIntent(entries.get(i + 1)))
                .mapToObj(entries::get)
                .map(entry -> TEXT.get(
                        "move",
                        Formats.dateTime(entry.at()),
                        entry.person(),
                        Reseed.findStage(entry).map(ScreenTexts::say).orElse(""),
                        Detail.BEFORE.text(entry),
                        Detail.AFTER.text(entry),
                        entry.reason()))
                .collect(Collectors.joining("\n"));
    }
}
