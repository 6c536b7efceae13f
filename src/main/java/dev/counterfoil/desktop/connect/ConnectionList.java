package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The books that this computer knows, to open, edit or forget. */
public final class ConnectionList {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private ConnectionList() {}

    public static void show(AppWindow window) {
        Workstation workstation = window.workstation();
        window.background()
                .run(
                        () -> {
                            // After a lost host, the first by name may be the one that must stay off.
                            String last = workstation
                                    .preferences()
                                    .find(Preferences.LAST_CONNECTION)
                                    .orElse("");
                            return Stream.concat(
                                            workstation.connections().list().stream()
                                                    .sorted(Comparator.comparing(saved ->
                                                            !saved.name().equals(last))),
                                            Stream.of(workstation.local(), workstation.practice()))
                                    .toList();
                        },
                        all -> show(window, all));
    }

    /** A computer that knows of a book is led to it, rather than to a new one. */
    public static void showIfAnySaved(AppWindow window) {
        window.background().run(() -> window.workstation().connections().list(), saved -> {
            if (!saved.isEmpty()) {
                show(window);
            }
        });
    }

    private static void show(AppWindow window, List<SavedConnection> all) {
        Form form = new Form(window, TEXT.get("list.title")).wide();
        ListView<SavedConnection> list = new ListView<>(FXCollections.observableArrayList(all));
        list.getStyleClass().add("side-list");
        list.setFixedCellSize(54);
        list.setPrefHeight(54 * Math.min(6, all.size()) + 4);
        list.setCellFactory(view -> new BookCell());
        list.getSelectionModel().selectFirst();
        form.field("books", TEXT.get("list.label"), list);
        ReadOnlyObjectProperty<SavedConnection> chosen =
                list.getSelectionModel().selectedItemProperty();
        Consumer<Consumer<SavedConnection>> leaveFor = next -> {
            form.close();
            next.accept(chosen.get());
        };
        form.button(
                "add-connection", TEXT.get("list.add"), () -> leaveFor.accept(any -> ConnectForm.show(window, null)));
        Stream.of(
                        form.button(
                                "edit-connection",
                                TEXT.get("list.edit"),
                                () -> leaveFor.accept(saved -> ConnectForm.show(window, saved))),
                        form.button(
                                "forget-connection",
                                TEXT.get("list.forget"),
                                () -> leaveFor.accept(saved -> forget(window, saved))))
                .forEach(button -> button.disableProperty()
                        .bind(chosen.map(ConnectionLabels::isBuiltIn).orElse(true)));
        form.onSubmit(TEXT.get("list.open"), () -> leaveFor.accept(saved -> open(window, saved)));
        form.submitButton().disableProperty().bind(chosen.isNull());
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                form.submitButton().fire();
            }
        });

        form.show();
    }

    /** A second book on this computer is how numbers come to be issued twice, so making one is asked about. */
    private static void open(AppWindow window, SavedConnection connection) {
        if (!window.workstation().isLocal(connection) || window.workstation().hasLocalBook()) {
            window.switchTo(connection, null);
            return;
        }
        Form form = new Form(window, TEXT.get("welcome.question"));
        form.note(TEXT.get("welcome.why"));
        form.onSubmit(TEXT.get("start-local.verb"), form.closing(() -> window.switchTo(connection, null)))
                .show();
    }

    private static void forget(AppWindow window, SavedConnection connection) {
        Form form = new Form(window, TEXT.get("forget.title", connection.name())).dangerous();
        form.note(TEXT.get("forget.text"));
        form.submit(
                        TEXT.get("forget"),
                        () -> () -> window.workstation().connections().remove(connection.name()),
                        removed -> show(window))
                .show();
    }

    private static final class BookCell extends ListCell<SavedConnection> {
        @Override
        protected void updateItem(@Nullable SavedConnection connection, boolean empty) {
            super.updateItem(connection, empty);
            setPrefWidth(0);
            setAccessibleText(connection == null ? null : ConnectionLabels.title(connection));
            setGraphic(connection == null ? null : Ui.row(ConnectionLabels.dot(connection), lines(connection)));
        }

        private static Node lines(SavedConnection connection) {
            String where = ConnectionLabels.isBuiltIn(connection)
                    ? TEXT.get("book." + connection.name() + ".text")
                    : ConnectionLabels.where(connection);
            VBox lines = new VBox(
                    Ui.label(ConnectionLabels.title(connection), "counter-cell-name"),
                    Ui.label(where, "counter-cell-note"));
            lines.setAlignment(Pos.CENTER_LEFT);
            return lines;
        }
    }
}
