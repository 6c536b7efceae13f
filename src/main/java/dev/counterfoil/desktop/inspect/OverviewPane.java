package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.inspect.Health;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Texts;
import dev.counterfoil.tasks.Checking;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Every counter in one table, worst first, above what can be done with the selected ones. */
final class OverviewPane extends VBox {
    private final BookSession session;
    private final Remedies remedies;
    private final ObservableList<Standing> all = FXCollections.observableArrayList();
    private final FilteredList<Standing> passing = new FilteredList<>(all);
    private final TableView<Standing> table = StandingsTable.create();
    private final Label summary = Ui.named("overview-summary", Ui.wrapped("", Styles.TEXT_BOLD));
    private final Label selection = Ui.named("overview-selection", Ui.grow(Ui.label("")));
    private final HBox steps = Ui.whole(Ui.row());

    OverviewPane(BookSession session, ObjectProperty<@Nullable Health> health, Remedies remedies, Label state) {
        this.session = session;
        this.remedies = remedies;
        setId("overview-pane");
        getStyleClass().addAll("counter-pane", "overview");
        setMinSize(0, 0);
        SortedList<Standing> sorted = new SortedList<>(passing);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setPlaceholder(new Label());
        table.getSelectionModel().getSelectedIndices().addListener((InvalidationListener) changed -> showSelection());
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                showDetails();
            }
        });
        table.setRowFactory(view -> {
            TableRow<Standing> row = new TableRow<>();
            row.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !row.isEmpty()) {
                    showDetails();
                }
            });
            return row;
        });
        TextField filter = Ui.search("overview-filter", TEXT.get("filter"));
        filter.setPrefColumnCount(11);
        filter.textProperty().addListener((text, before, now) -> filter(Texts.fold(now)));
        selection.setMinWidth(0);
        selection.setPrefWidth(0);
        selection.setMaxWidth(Double.MAX_VALUE);
        Ui.tooltip(selection, selection::getText);
        VBox head = Ui.grow(new VBox(summary, state));
        head.setPrefWidth(0);
        getChildren()
                .addAll(
                        Ui.styled(
                                Ui.row(
                                        head,
                                        filter,
                                        Ui.button("check-again", TEXT.get("again"), remedies.checkAgain()),
                                        Ui.iconButton("save-table", Feather.DOWNLOAD, TEXT.get("save"), this::save),
                                        Ui.iconButton(
                                                "watchlist",
                                                Feather.SLIDERS,
                                                TEXT.get("limits"),
                                                () -> WatchlistForms.limits(session, remedies.checkAgain())),
                                        Ui.iconButton(
                                                "all-databases",
                                                Feather.SERVER,
                                                TEXT.get("databases"),
                                                () -> session.run("databases"))),
                                "list-tools"),
                        table,
                        Ui.styled(Ui.row(selection, steps), "overview-foot"));
        Ui.whileShown(this, () -> fill(health.get()), health);
    }

    private void fill(@Nullable Health health) {
        Set<String> selected = selected().stream().map(Standing::name).collect(Collectors.toSet());
        table.getSelectionModel().clearSelection();
        all.setAll(health == null ? List.of() : health.table());
        StandingsTable.fit(table, all);
        summary.setText(health == null ? TEXT.get("title") : ScreenTexts.say(health.summary()));
        table.getSelectionModel()
                .selectIndices(
                        -1,
                        IntStream.range(0, table.getItems().size())
                                .filter(i -> selected.contains(
                                        table.getItems().get(i).name()))
                                .toArray());
        showSelection();
    }

    /** A row is found by its name, its columns or its state. */
    private void filter(String wanted) {
        // A table moves the selection to a neighbour when its row goes.
        table.getSelectionModel().clearSelection();
        passing.setPredicate(row ->
                Texts.fold(row.name() + " " + String.join(" ", row.columns())).contains(wanted)
                        || Texts.fold(Language.current().say(row.state())).startsWith(wanted));
        showSelection();
    }

    private List<Standing> selected() {
        return List.copyOf(table.getSelectionModel().getSelectedItems());
    }

    /** With no selection, the step is for all that are behind. */
    private void showSelection() {
        List<Standing> rows = selected();
        List<Node> buttons = new ArrayList<>();
        if (rows.size() == 1) {
            Standing row = rows.get(0);
            Optional<Problem> first =
                    row.findWorst().or(() -> row.problems().stream().findFirst());
            selection.setText(
                    first.map(Problem::description).map(ScreenTexts::say).orElse(""));
            buttons.add(Ui.button("show-details", TEXT.get("details"), this::showDetails));
            first.ifPresent(problem -> buttons.addAll(remedies.buttons(row, problem, () -> {})));
        } else {
            selection.setText(rows.isEmpty() ? "" : TEXT.counted("selected", rows.size()));
            boolean whole = rows.isEmpty() ? passing.size() == all.size() : rows.size() == all.size();
            List<Standing> foreign = (rows.isEmpty() ? passing : rows)
                    .stream().filter(Standing::isForeign).toList();
            List<Standing> behind = foreign.stream()
                    .filter(row ->
                            row.problems().stream().anyMatch(problem -> problem.remedy() == Problem.Remedy.RESEED))
                    .toList();
            List<Standing> chosen = whole || rows.isEmpty() ? behind : foreign;
            if (whole ? !foreign.isEmpty() : !chosen.isEmpty()) {
                Button reseed = Ui.button(
                        "reseed",
                        chosen.isEmpty() ? TEXT.get("remedy.reseed") : TEXT.get("reseed-several", chosen.size()),
                        () -> ReseedForm.show(
                                session,
                                whole
                                        ? List.of()
                                        : chosen.stream().map(Standing::name).toList(),
                                remedies.checkAgain()));
                Ui.mark(reseed, Styles.ACCENT, !behind.isEmpty());
                buttons.add(reseed);
            }
        }
        steps.getChildren().setAll(buttons);
    }

    private void showDetails() {
        selected().stream().findFirst().ifPresent(row -> StandingSheet.show(session, row, remedies));
    }

    /** Saves the table as it is filtered and sorted. */
    private void save() {
        Map<String, List<Standing>> rows = Map.of(session.connection().name(), List.copyOf(table.getItems()));
        session.choosers()
                .save(TEXT.get("save"), ScreenTexts.say(Message.of("check.sheet")) + ".xlsx", "xlsx", "csv")
                .ifPresent(file -> session.background()
                        .run(
                                () -> {
                                    Checking.save(rows, file, ScreenTexts::say);
                                    return file;
                                },
                                saved -> session.notice(TEXT.get("saved", saved))));
    }
}
