package dev.counterfoil.desktop.inspect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.FoundCounter;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The sidebar's list of what other programs keep. It takes no room where there is nothing. */
public final class FoundSection extends VBox {
    static final ScreenTexts TEXT = ScreenTexts.of("found");
    private static final int ROW_HEIGHT = 32;
    private static final int MOST_ROWS = 8;

    private final BookSession session;
    private final Background.Latest reads;
    private final ObservableList<FoundCounter> found = FXCollections.observableArrayList();
    private final FilteredList<FoundCounter> shown = new FilteredList<>(found);
    private final ListView<FoundCounter> list = Ui.named("found-list", Ui.styled(new ListView<>(shown), "side-list"));
    private final Label failure = Ui.message("found-error", "muted");
    private Set<Link> linked = Set.of();
    private Instant readAt = Instant.now();

    private final ObservableList<Problem> problems;

    /** Makes the list, which marks the problems of the latest check and asks for another after a reseed. */
    public FoundSection(BookSession session, ObservableList<Problem> problems, Runnable checkAgain) {
        this.problems = problems;
        problems.addListener((InvalidationListener) changed -> {
            list.refresh();
            reload();
        });
        this.session = session;
        reads = session.background().latest();
        list.setAccessibleText(TEXT.get("title"));
        list.setFixedCellSize(ROW_HEIGHT);
        list.setMinHeight(0);
        var rows = Bindings.when(Bindings.isEmpty(session.counters()))
                .then(2 * MOST_ROWS)
                .otherwise(MOST_ROWS);
        list.prefHeightProperty()
                .bind(Bindings.min(rows, Bindings.size(shown))
                        .multiply(ROW_HEIGHT)
                        .add(4));
        list.setCellFactory(view -> new Cell());
        list.getSelectionModel().selectedItemProperty().addListener((property, old, counter) -> {
            if (counter != null) {
                session.showDetail(new FoundPane(session, counter, readAt, problemsOf(counter), () -> {
                    checkAgain.run();
                    reload();
                }));
            }
        });
        session.detailProperty().addListener((property, old, detail) -> {
            if (!(detail instanceof FoundPane)) {
                list.getSelectionModel().clearSelection();
            }
        });
        session.counterSearch().addListener((property, old, text) -> filter());
        session.counters().addListener((InvalidationListener) changed -> countersChanged());
        session.problemProperty().addListener((problem, before, now) -> {
            if (now == null && !failure.getText().isEmpty()) {
                reload();
            }
        });
        getChildren()
                .addAll(
                        Ui.row(
                                Ui.grow(Ui.wrapped(TEXT.get("title"), "section-title")),
                                Ui.iconButton("found-reload", Feather.REFRESH_CW, TEXT.get("reload"), this::reload),
                                Ui.iconButton(
                                        "found-map", Feather.PLUS, words(session, "map"), () -> MapForm.show(session))),
                        failure,
                        list);
        Ui.showWhen(this, Bindings.isNotEmpty(found).or(failure.textProperty().isNotEmpty()));
        linked = links();
        reload();
    }

    /** Opens a found counter, if it is listed. */
    public void select(String name) {
        session.counterSearch().set("");
        shown.stream()
                .filter(counter -> counter.name().equals(name))
                .findFirst()
                .ifPresent(counter -> {
                    list.getSelectionModel().select(counter);
                    list.scrollTo(counter);
                });
    }

    private List<Problem> problemsOf(FoundCounter counter) {
        return problems.stream()
                .filter(problem -> problem.counter().equals(counter.name()))
                .toList();
    }

    private Set<Link> links() {
        return session.counters().stream()
                .map(Counter::settings)
                .filter(settings -> !settings.archived())
                .flatMap(settings -> Stream.ofNullable(settings.link()))
                .collect(Collectors.toSet());
    }

    static boolean keepsDocuments(BookSession session) {
        return session.database().engine() == Engine.RAVENDB;
    }

    /** Returns a text that speaks of tables and columns or, on RavenDB, of collections and fields. */
    static String words(BookSession session, String key) {
        return TEXT.get(keepsDocuments(session) ? "raven." + key : key);
    }

    private void countersChanged() {
        Set<Link> now = links();
        if (!now.equals(linked)) {
            linked = now;
            filter();
            reload();
        }
    }

    private void reload() {
        reads.run(
                session.book()::foundCounters,
                counters -> {
                    FoundCounter selected = list.getSelectionModel().getSelectedItem();
                    readAt = Instant.now();
                    failure.setText("");
                    list.getSelectionModel().clearSelection();
                    found.setAll(counters);
                    filter();
                    shown.stream()
                            .filter(counter ->
                                    selected != null && counter.name().equals(selected.name()))
                            .findFirst()
                            .ifPresent(list.getSelectionModel()::select);
                },
                this::failed);
    }

    private void failed(Throwable problem) {
        // A file that is not there yet has nothing in it, and the main pane already says so.
        boolean absent = problem instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.NOT_SET_UP;
        failure.setText(absent ? "" : TEXT.get("failed", session.window().explain(problem)));
    }

    private void filter() {
        String search = Texts.fold(session.counterSearch().get());
        Predicate<FoundCounter> passes =
                counter -> Texts.fold(counter.name()).contains(search) && !counter.isLinkedAmong(session.counters());

        // A list moves the selection to a neighbour when its row goes, which would open that one.
        FoundCounter selected = list.getSelectionModel().getSelectedItem();
        if (selected != null && !passes.test(selected)) {
            list.getSelectionModel().clearSelection();
        }
        shown.setPredicate(passes);
    }

    static int percent(FoundCounter counter) {
        return (int) (Objects.requireNonNullElse(counter.used(), 0.0) * 100);
    }

    private final class Cell extends ListCell<FoundCounter> {
        Cell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable FoundCounter counter, boolean empty) {
            super.updateItem(counter, empty);
            if (counter == null || empty) {
                setGraphic(null);
                setAccessibleText(null);
                return;
            }
            Label state;
            if (problemsOf(counter).stream().anyMatch(problem -> problem.kind() == Problem.Kind.BEHIND)) {
                state = Ui.label(TEXT.get("behind"), "badge", Styles.DANGER);
            } else if (counter.runningOut()) {
                state = Ui.label(TEXT.get("used.short", percent(counter)), "badge", Styles.WARNING);
            } else if (counter.maySkip()) {
                state = Ui.label(TEXT.get("may-skip"), "counter-cell-note");
            } else {
                state = Ui.label(Objects.toString(counter.next(), TEXT.get("none")), "counter-cell-note");
            }
            Label name = Ui.label(counter.name());
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            setGraphic(Ui.row(name, Ui.spacer(), Ui.whole(state)));
            setAccessibleText(counter.name() + ", " + state.getText());
        }
    }
}
