package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.SearchProgress;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.DateSpan;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.View;
import dev.counterfoil.values.PeriodTotals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected counter's numbers as they stand now: one row a number, with search, filters and totals. */
public final class NumbersTab extends VBox {
    static final ScreenTexts TEXT = ScreenTexts.of("numbers");

    private static final Map<String, DateSpan.Named> DAYS = Stream.of(DateSpan.Named.values())
            .collect(Collectors.toMap(DateSpan.Named::word, named -> named, (one, same) -> one, LinkedHashMap::new));

    private final BookSession session;
    private final NumberReads reads;
    private final NumbersTable table;
    private final TotalsBar totals;
    private final HBox tools;
    private final Background.Latest periodReads;
    private final PauseTransition typing = new PauseTransition(Duration.millis(200));
    private final NumberFilters filters;
    private final TotalsPane groups = new TotalsPane();
    private final TextField search = Ui.grow(Ui.search("numbers-search", TEXT.get("search")));
    /** The days that have a name, and then the counter's periods. */
    private final ComboBox<Optional<String>> period = Ui.named(
            "numbers-period",
            Ui.choice(
                    Ui.noneOr(List.copyOf(DAYS.keySet())),
                    label -> label.map(chosen ->
                                    DAYS.containsKey(chosen) ? TEXT.get("days." + chosen) : Formats.period(chosen))
                            .orElse(TEXT.get("period.all"))));

    private final ToggleButton totalling =
            Ui.named("numbers-totals", Ui.whole(new ToggleButton(TEXT.get("totals"), Ui.icon(Feather.BAR_CHART_2))));
    private final ToggleButton filtering =
            Ui.named("numbers-filters", Ui.whole(new ToggleButton(TEXT.get("filter"), Ui.icon(Feather.FILTER))));
    private final Label problem = Ui.message("numbers-problem", "banner", Styles.DANGER);
    private final Label nothing = Ui.named("numbers-nothing", Ui.label("", "muted"));
    private @Nullable Settings settings;
    private @Nullable View view;
    private boolean preparing;
    private boolean selectsFirst;

    /** The keys that are meant for the first row, and came before it. */
    private final List<KeyEvent> early = new ArrayList<>();

    public NumbersTab(BookSession session) {
        this.session = session;
        periodReads = session.background().latest();
        filters = new NumberFilters(typing::playFromStart, iconOnly("save-view"));
        reads = new NumberReads(
                session,
                this::show,
                failure -> problem.setText(session.window().explainCause(failure)),
                this::showCancelled);
        table = new NumbersTable(session, this::applyQuery);
        totals = new TotalsBar(reads::readAll);
        table.view.setPlaceholder(nothing);
        typing.setOnFinished(paused -> applyQuery());
        search.textProperty().addListener((text, before, after) -> typing.playFromStart());
        search.setMinWidth(80);
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> goToRows(key, key.getCode() == KeyCode.DOWN));
        filters.addEventFilter(KeyEvent.KEY_PRESSED, key -> goToRows(key, false));
        table.layer.addEventFilter(KeyEvent.ANY, key -> {
            if (selectsFirst && reads.isWaiting()) {
                early.add(key.copyFor(key.getSource(), key.getTarget()));
                key.consume();
            }
        });
        totalling.setOnAction(event -> groups.grouping.set(totalling.isSelected() ? Filter.Grouping.REFERENCE : null));
        groups.grouping.addListener((by, before, now) -> {
            totalling.setSelected(now != null);
            table.view.getSelectionModel().clearSelection();
            applyQuery();
        });
        period.setVisibleRowCount(14);
        period.setAccessibleText(TEXT.get("period"));
        period.valueProperty().addListener((value, before, after) -> applyQuery());
        filtering.selectedProperty().addListener((selected, before, on) -> {
            if (!on && settings != null) {
                filters.clear(settings.shownColumns());
                applyQuery();
            }
        });
        tools = Ui.styled(
                Ui.row(search, Ui.whole(period), filtering, totalling, iconOnly("save-list"), iconOnly("print-list")),
                "list-tools");
        VBox rows = new VBox(table.layer, table.sideways.bar);
        rows.setMinHeight(0);
        getStyleClass().addAll("tab-page", "numbers-page");
        heightProperty().addListener((height, before, now) -> Ui.mark(this, "low", now.doubleValue() < 300));
        getChildren()
                .addAll(
                        Ui.showWhen(filters, filtering.selectedProperty()),
                        problem,
                        table.unsaved(),
                        reads.progress(),
                        Ui.showWhen(Ui.grow(rows), groups.grouping.isNull()),
                        groups,
                        totals,
                        // With the filters open in a very low window, a few rows matter more; the menu has the buttons
                        // too.
                        Ui.showWhen(
                                new VBox(new StoryBar(session)),
                                filtering
                                        .selectedProperty()
                                        .not()
                                        .or(heightProperty().greaterThan(230))));
        session.problemProperty().addListener((lost, before, now) -> {
            if (now == null && !problem.getText().isEmpty()) {
                reads.catchUp();
            }
        });
        sceneProperty().addListener((scene, before, now) -> {
            if (now == null) {
                reads.stop();
                table.view.getSelectionModel().clearSelection();
            }
        });
        Ui.whileShown(this, () -> session.findCounter().ifPresent(this::follow), session.counterProperty());
    }

    /** Returns the search and the buttons, which the caller places. */
    public Region tools() {
        return tools;
    }

    /** Returns what the list is filtered and sorted by. */
    public Filter query() {
        applyQuery();
        return reads.query();
    }

    /** Returns the work that finds its rows, for a file. */
    Function<Progress, NumberList> everyRow() {
        applyQuery();
        return reads.everyRow();
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    public void toggleFilters() {
        filtering.setSelected(!filtering.isSelected());
        if (filtering.isSelected()) {
            filters.focus();
        } else {
            table.view.requestFocus();
        }
    }

    /** Shows the numbers of a view, or for null all of them. */
    public void showView(@Nullable View now) {
        view = now;
        if (now != null) {
            Optional.ofNullable(now.filter(session.counter().settings()).grouping())
                    .ifPresent(groups.grouping::set);
        }
        applyQuery();
    }

    /** Goes from the rows to their totals by reference, to those by month, and back. */
    public void nextTotals() {
        Filter.Grouping now = groups.grouping.get();
        groups.grouping.set(
                now == null
                        ? Filter.Grouping.REFERENCE
                        : now == Filter.Grouping.REFERENCE ? Filter.Grouping.MONTH : null);
    }

    public void saveView() {
        ViewForm.show(session, query(), view);
    }

    public void fillSelected() {
        ValueForms.fill(session, table.cursor());
    }

    public void askForOrder() {
        SortForm.show(session, table.view);
    }

    private Button iconOnly(String action) {
        Button button = session.button(action);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        Ui.tooltip(button, button::getText);
        return button;
    }

    private void follow(Counter counter) {
        Settings before = settings;
        Settings now = counter.settings();
        settings = now;
        table.follow(counter);
        view = now.views().stream()
                .filter(each -> view != null && each.name().equals(view.name()))
                .findFirst()
                .orElse(null);
        if (before != null
                && before.name().equals(now.name())
                && before.columns().equals(now.columns())
                && before.restart() == now.restart()) {
            if (!before.views().equals(now.views())) {
                applyQuery();
            }
            reads.catchUp();
        } else {
            preparing = true;
            search.clear();
            filtering.setSelected(false);
            filters.clear(now.shownColumns());
            period.setValue(Optional.empty());
            groups.grouping.set(null);
            showPeriods(List.of());
            table.begin(now);
            preparing = false;
            nothing.setText(TEXT.get("reading"));
            totals.showWaiting();
            reads.beginAgain(now.name());
            applyQuery();
        }
        if (now.restart() != Restart.NEVER) {
            periodReads.run(
                    () -> session.book().totals(now.name()),
                    this::showPeriods,
                    failure -> problem.setText(session.window().explainCause(failure)));
        }
    }

    private void showPeriods(List<PeriodTotals> lines) {
        List<Optional<String>> labels = Ui.noneOr(Stream.concat(
                        DAYS.keySet().stream(),
                        lines.stream()
                                .map(line -> Period.datesOf(line.period()))
                                .distinct()
                                .sorted(Period.ORDER.reversed()))
                .toList());
        if (!labels.equals(period.getItems())) {
            Optional<String> chosen = period.getValue();
            boolean was = preparing;
            preparing = true;
            period.getItems().setAll(labels);
            period.setValue(chosen);
            preparing = was;
        }
    }

    private void applyQuery() {
        typing.stop();
        if (preparing || settings == null) {
            return;
        }
        try {
            Filter wanted = filters.read(period.getValue().map(DAYS::get))
                    .withSearch(search.getText())
                    .withPeriod(period.getValue()
                            .filter(label -> !DAYS.containsKey(label))
                            .orElse(null))
                    .inside(view == null || !settings.views().contains(view) ? Filter.ALL : view.filter(settings))
                    .withGrouping(groups.grouping.get())
                    .withOrder(table.order());
            if (!wanted.equals(reads.query())) {
                totals.showWaiting();
                table.view.scrollTo(0);
                reads.ask(wanted);
            }
        } catch (InvalidInputException e) {
            session.notice(session.window().explain(e));
        } catch (Field.Invalid e) {
            // The field says what is wrong, and the list stays as it is.
        }
    }

    private void show(NumberReads.Shown shown) {
        problem.setText("");
        nothing.setText(
                TEXT.get(reads.query().withOrder(Filter.ALL.order()).equals(Filter.ALL) ? "empty" : "no-match"));
        table.show(shown);
        if (shown.list() != null) {
            totals.show(shown.list());
            if (shown.list().query().grouping() != null) {
                groups.show(shown.list());
            }
        } else if (!reads.isWaiting()) {
            totals.showFirstPage(shown.rows().size());
        }
        if (selectsFirst) {
            selectFirst();
        }
    }

    private void showCancelled() {
        selectsFirst = false;
        early.clear();
        if (reads.hasFirstPage()) {
            totals.showFirstPage(table.view.getItems().size());
        } else {
            // The rows on screen answer an earlier search.
            table.show(NumberReads.Shown.NOTHING);
            nothing.setText(SearchProgress.cancelled());
            totals.showNothing();
        }
    }

    private void goToRows(KeyEvent key, boolean alsoThisKey) {
        if (alsoThisKey
                || (key.getCode() == KeyCode.ENTER
                        && !(key.getTarget() instanceof ComboBox<?> box && box.isShowing()))) {
            key.consume();
            groups.grouping.set(null);
            applyQuery(); // Until the rows are there, typing must not reach one of those from before.
            table.view.getSelectionModel().clearSelection();
            table.view.requestFocus();
            selectsFirst = true;
            early.clear();
            if (!reads.isWaiting()) {
                selectFirst();
            }
        }
    }

    private void selectFirst() {
        selectsFirst = false;
        table.view.getSelectionModel().clearAndSelect(0);
        List<KeyEvent> keys = List.copyOf(early);
        early.clear();
        if (table.layer.isFocusWithin()) {
            keys.forEach(key -> Event.fireEvent(getScene().getFocusOwner(), key));
        }
    }
}
