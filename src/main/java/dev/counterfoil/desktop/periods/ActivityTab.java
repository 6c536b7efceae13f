package dev.counterfoil.desktop.periods;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Forecast;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.CancellationException;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Charts a counter's numbers by document date, and says when a limited range will run out. */
public final class ActivityTab extends VBox {
    static final ScreenTexts TEXT = ScreenTexts.of("activity");

    private record Reading(SortedMap<LocalDate, Long> activity, Optional<Forecast> forecast) {}

    private final BookSession session;
    private final ProgressBar bar = new ProgressBar();
    private String shown = "";
    private Background.@Nullable Running<Reading> running;
    private @Nullable Counter waiting;

    public ActivityTab(BookSession session) {
        this.session = session;
        getStyleClass().addAll("tab-page", "activity");
        bar.setAccessibleText(TEXT.get("reading"));
        session.follow(this, this::reload);
    }

    /** Reading takes the whole history, so writes that arrive meanwhile cause one more reading and not one each. */
    private void reload(Counter counter) {
        if (!counter.name().equals(shown)) {
            shown = counter.name();
            getChildren().setAll(Ui.row(Ui.label(TEXT.get("reading"), "muted"), bar));
            if (running != null) {
                running.stop();
            }
        }
        if (running != null) {
            waiting = counter;
            return;
        }
        running = session.background()
                .start(
                        progress -> read(counter, progress),
                        reading -> ended(counter, () -> show(reading)),
                        failure -> ended(counter, () -> showFailure(failure)));
        bar.progressProperty().bind(running.progressProperty());
    }

    private Reading read(Counter counter, Progress progress) {
        SortedMap<LocalDate, Long> activity = session.book().activity(counter.name(), progress);
        if (counter.settings().codes() != null) {
            return new Reading(activity, Optional.empty());
        }
        long next = session.book().codes().nextValue(counter.name(), null, counter.today());
        return new Reading(activity, Forecast.find(counter.settings(), next, counter.today(), activity));
    }

    private void ended(Counter counter, Runnable show) {
        Counter next = waiting;
        running = null;
        waiting = null;
        if (counter.name().equals(shown)) {
            show.run();
        }
        if (next != null) {
            reload(next);
        }
    }

    /** A reading that was stopped for another counter is no failure, also when the user has come back meanwhile. */
    private void showFailure(Throwable failure) {
        if (!(failure instanceof CancellationException)) {
            getChildren().setAll(Ui.wrapped(session.window().explain(failure), "banner", Styles.DANGER));
        }
    }

    private void show(Reading reading) {
        getChildren().clear();
        reading.forecast.ifPresent(forecast -> getChildren().add(banner(forecast)));
        if (reading.activity.isEmpty()) {
            getChildren().add(Ui.grow(Ui.empty(Feather.BAR_CHART_2, TEXT.get("empty"), TEXT.get("empty.text"))));
            return;
        }
        ActivityBars bars = ActivityBars.of(reading.activity);
        long total = bars.counts().values().stream().mapToLong(Long::longValue).sum();
        String span = TEXT.counted(
                "span", total, Formats.date(reading.activity.firstKey()), Formats.date(reading.activity.lastKey()));
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.label(TEXT.word("per", bars.unit()), "section-title"),
                                Ui.named("activity-span", Ui.label(span, "muted"))),
                        chart(bars));
    }

    private static Label banner(Forecast forecast) {
        String pace = forecast.runsOut() == null
                ? TEXT.get("pace.no-end")
                : TEXT.get(forecast.restartsFirst() ? "pace.lasts" : "pace.runs-out", Formats.date(forecast.runsOut()));
        String text = forecast.left() == 0 ? TEXT.get("used-up") : TEXT.counted("left", forecast.left()) + " " + pace;
        boolean ends = forecast.left() == 0 || (forecast.runsOut() != null && !forecast.restartsFirst());
        return Ui.named("forecast", Ui.wrapped(text, "banner", ends ? Styles.WARNING : Styles.ACCENT));
    }

    private static BarChart<String, Number> chart(ActivityBars bars) {
        long most = Collections.max(bars.counts().values());
        // Whole ticks only: there is no half a number.
        double magnitude = Math.pow(10, Math.floor(Math.log10(Math.max(1, most / 4.0))));
        double tick = Math.ceil(most / 4.0 / magnitude) * magnitude;
        NumberAxis counts = new NumberAxis(0, Math.ceil(most / tick) * tick, tick);
        counts.setMinorTickVisible(false);
        CategoryAxis days = new CategoryAxis();
        BarChart<String, Number> chart = Ui.named("activity-chart", Ui.grow(new BarChart<>(days, counts)));
        chart.setMinHeight(0);
        // In a very low window the bars need all the room, and the line above still gives the dates.
        days.tickLabelsVisibleProperty().bind(chart.heightProperty().greaterThan(110));
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setVerticalGridLinesVisible(false);
        chart.setBarGap(0);
        chart.setCategoryGap(4);
        chart.setAccessibleText(TEXT.word("per", bars.unit()));
        XYChart.Series<String, Number> series = new XYChart.Series<>();
        bars.counts().forEach((start, count) -> series.getData().add(new XYChart.Data<>(bars.label(start), count)));
        chart.getData().add(series);
        for (XYChart.Data<String, Number> each : series.getData()) {
            String text =
                    each.getXValue() + ": " + Formats.count(each.getYValue().longValue());
            Tooltip.install(each.getNode(), new Tooltip(text));
        }
        return chart;
    }
}
