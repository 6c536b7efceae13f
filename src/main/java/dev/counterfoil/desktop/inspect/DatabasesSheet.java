package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Options;
import dev.counterfoil.tasks.Checking;
import dev.counterfoil.workstation.Workstation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** The saved connections side by side, each with its health; or every database of their servers. */
public final class DatabasesSheet {
    private final BookSession session;
    private final Form form;
    private final TableView<Checking.Result> table = Ui.table("databases", TEXT.get("databases.title"));
    private final CheckBox servers;
    private final Label detail;
    private final List<Background.Running<?>> underWay = new ArrayList<>();
    private int turn;
    private int waiting;

    public static void show(BookSession session) {
        new DatabasesSheet(session).form.show();
    }

    private DatabasesSheet(BookSession session) {
        this.session = session;
        form = session.form(TEXT.get("databases.title")).widest();
        TableColumn<Checking.Result, Node> state = new TableColumn<>(TEXT.get("column.state"));
        state.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(badge(cell.getValue())));
        state.setSortable(false);
        table.getColumns()
                .addAll(List.of(
                        state,
                        Ui.column(TEXT.get("databases.name"), result -> ConnectionLabels.title(result.connection())),
                        Ui.column(TEXT.get("databases.health"), this::describe)));
        IntStream.range(0, 3).forEach(i -> table.getColumns().get(i).setPrefWidth(140 + 190 * i));
        table.setPrefHeight(300);
        table.setPlaceholder(new Label());
        form.add(table);
        detail = form.add(Ui.message("database-detail", "muted"));
        servers = form.check("whole-servers", TEXT.get("databases.servers"));
        servers.selectedProperty().addListener((selected, before, now) -> check());
        var chosen = table.getSelectionModel().selectedItemProperty();
        chosen.addListener((result, before, now) -> showDetail());
        form.onSubmit(
                TEXT.get("databases.open"),
                form.closing(() -> session.window()
                        .switchTo(chosen.get().connection(), chosen.get().password())));
        form.submitButton().disableProperty().bind(chosen.isNull());
        check();
    }

    private static Node badge(Checking.Result result) {
        return result.failure() != null
                ? Ui.label(TEXT.get("databases.failed"), "badge", Styles.WARNING)
                : result.health().table().stream()
                        .findFirst()
                        .map(StandingsTable::badge)
                        .orElseGet(Label::new);
    }

    private String describe(Checking.Result result) {
        return result.failure() != null
                ? session.window().explainCause(result.failure())
                : ScreenTexts.say(result.health().summary());
    }

    private void showDetail() {
        Checking.Result chosen = table.getSelectionModel().getSelectedItem();
        detail.setText(waiting > 0 ? TEXT.get("checking") : chosen == null ? "" : describe(chosen));
    }

    /** Each connection is checked by itself, so that one that does not answer keeps no other waiting. */
    private void check() {
        int mine = ++turn;
        boolean whole = servers.isSelected();
        underWay.forEach(Background.Running::stop);
        table.getItems().clear();
        Workstation workstation = session.workstation();
        session.background()
                .run(
                        () -> Stream.concat(Stream.of(session.connection()), workstation.connections().list().stream())
                                .distinct()
                                .toList(),
                        connections -> {
                            waiting += connections.size();
                            showDetail();
                            connections.forEach(connection -> underWay.add(session.background()
                                    .start(
                                            progress -> new Checking(workstation, UnaryOperator.identity(), progress)
                                                    .of(
                                                            connection,
                                                            Options.defaults()
                                                                    .withPassword(
                                                                            connection.equals(session.connection())
                                                                                    ? session.book()
                                                                                            .options()
                                                                                            .password()
                                                                                    : null),
                                                            whole),
                                            results -> add(mine == turn ? results : List.of()),
                                            failure -> {
                                                add(List.of());
                                                if (!(failure instanceof CancellationException)) {
                                                    form.error(failure);
                                                }
                                            })));
                        });
    }

    /** Two connections may lead to one server, whose databases are then listed once. */
    private void add(List<Checking.Result> results) {
        waiting--;
        results.stream()
                .filter(result -> table.getItems().stream()
                        .map(Checking.Result::connection)
                        .noneMatch(known -> known.url()
                                        .equals(result.connection().url())
                                && Objects.equals(
                                        known.login(), result.connection().login())))
                .forEach(table.getItems()::add);
        table.getItems()
                .sort(Comparator.comparing(result -> result.connection().name(), String.CASE_INSENSITIVE_ORDER));
        showDetail();
    }
}
