package dev.counterfoil.desktop.inspect;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Link;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;

/** Shows the rows of any table as counters, by the columns that the user picks. */
public final class MapForm {
    static final ScreenTexts TEXT = ScreenTexts.of("found");

    private final BookSession session;
    private final Form form;
    private final Background.Latest reads;
    private final ComboBox<String> table;
    private final ComboBox<String> keyColumn;
    private final ComboBox<String> valueColumn;
    private final ComboBox<Link.Holds> holds;
    private final TableView<FoundCounter> rows = Ui.table("map-rows", TEXT.get("map.rows"));
    private final Label placeholder = Ui.wrapped("", "muted");

    public static void show(BookSession session) {
        session.background().run(session.book()::tables, tables -> new MapForm(session, tables).form.show());
    }

    private MapForm(BookSession session, List<String> tables) {
        this.session = session;
        reads = session.background().latest();
        form = session.form(words(session, "map.title")).wide();
        form.note(words(session, "map.note"));
        Field<ComboBox<String>> tableField = choice("table", words(session, "map.table"));
        Field<ComboBox<String>> keyField = choice("key", TEXT.get("map.key")).hint(TEXT.get("map.key.hint"));
        Field<ComboBox<String>> valueField = choice("value", words(session, "map.value"));
        Field<ComboBox<Link.Holds>> holdsField = LinkForm.holdsField(form);
        form.row(tableField, keyField);
        // A document is picked by its id.
        Ui.show(keyField, !keepsDocuments(session));
        placeholder.setText(words(session, "map.pick"));
        form.row(valueField, holdsField);
        table = tableField.control();
        keyColumn = keyField.control();
        valueColumn = valueField.control();
        holds = holdsField.control();
        table.getItems().setAll(tables);
        // No answer is proposed: the wrong one makes numbers repeat.
        holds.setValue(null);

        rows.getColumns().add(Ui.column(words(session, "map.row"), FoundCounter::name));
        rows.getColumns().add(Ui.column(TEXT.get("last"), row -> Objects.toString(row.last(), null)));
        rows.getColumns().add(Ui.column(TEXT.get("next"), row -> Objects.toString(row.next(), null)));
        rows.setPlaceholder(placeholder);
        rows.setPrefHeight(200);
        form.add(rows);
        Label note = form.add(Ui.message("map-note", "muted"));
        var selected = rows.getSelectionModel().selectedItemProperty();
        note.textProperty()
                .bind(selected.map(FoundCounter::note).map(ScreenTexts::say).orElse(""));

        table.valueProperty().addListener((property, old, picked) -> readColumns(picked));
        Stream.of(keyColumn, valueColumn, holds)
                .forEach(box -> box.valueProperty().addListener((property, old, picked) -> readRows()));
        if (session.may(Role.ADMIN)) {
            form.onSubmit(TEXT.get("link"), form.closing(() -> LinkForm.show(session, selected.get())));
            form.submitButton()
                    .disableProperty()
                    .bind(selected.map(row -> row.link() == null).orElse(true));
        }
    }

    private Field<ComboBox<String>> choice(String name, String label) {
        return form.choice("map-" + name, label, List.of(), item -> item.isEmpty() ? TEXT.get("map.no-key") : item);
    }

    private void readColumns(String picked) {
        keyColumn.setValue(null);
        valueColumn.setValue(null);
        reads.run(
                () -> session.book().columns(picked),
                columns -> {
                    keyColumn.getItems().setAll(columns);
                    keyColumn.getItems().add("");
                    valueColumn.getItems().setAll(columns);
                },
                form::error);
    }

    private void readRows() {
        form.clearErrors();
        rows.getItems().clear();
        placeholder.setText(words(session, "map.pick"));
        String name = table.getValue();
        String key = keepsDocuments(session) ? "" : keyColumn.getValue();
        String value = valueColumn.getValue();
        Link.Holds meaning = holds.getValue();
        if (key != null && value != null && meaning != null) {
            reads.run(
                    () -> session.book().foundCounters(name, key, value, meaning),
                    counters -> {
                        placeholder.setText(words(session, "map.empty"));
                        rows.getItems().setAll(counters);
                        rows.getSelectionModel().selectFirst();
                    },
                    form::error);
        }
    }

    private static boolean keepsDocuments(BookSession session) {
        return session.database().engine() == Engine.RAVENDB;
    }

    /** Returns a text that speaks of tables and columns or, on RavenDB, of collections and fields. */
    static String words(BookSession session, String key) {
        return TEXT.get(keepsDocuments(session) ? "raven." + key : key);
    }
}
