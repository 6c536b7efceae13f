package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.Authorisation;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/** Shows a counter's authorised ranges, and adds one. A range that is picked can be corrected or removed. */
public final class RangesForm {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private RangesForm() {}

    public static void show(BookSession session) {
        show(session, session.counter().name());
    }

    static void show(BookSession session, String counter) {
        session.background()
                .run(() -> Authorisation.listOf(session.book(), counter), ranges -> show(session, counter, ranges));
    }

    private static void show(BookSession session, String counter, List<Authorisation> ranges) {
        Form form = session.form(TEXT.get("ranges.title", counter)).wide();
        form.note(TEXT.get("ranges.text"));
        TableView<Authorisation> table = form.add(table(ranges));
        Field<TextField> first = form.text("range-first", TEXT.get("ranges.first"));
        Field<TextField> last = form.text("range-last", TEXT.get("ranges.last"));
        Field<DateField> until = form.date("range-until", TEXT.get("ranges.until"));
        until.control().setPromptText(TEXT.get("ranges.no-until"));
        form.row(first, last, until);
        ObservableValue<Boolean> exists = first.control()
                .textProperty()
                .map(typed -> ranges.stream()
                        .anyMatch(each -> Long.toString(each.range().first()).equals(typed.strip())));
        CheckBox remove = Ui.showWhen(form.check("range-remove", TEXT.get("ranges.remove")), exists);
        Field<TextField> reason = form.reason();
        reason.control().setPromptText(TEXT.get("ranges.reason.prompt"));
        table.getSelectionModel().selectedItemProperty().addListener((item, before, picked) -> {
            if (picked != null) {
                first.control().setText(Long.toString(picked.range().first()));
                last.control().setText(Long.toString(picked.range().last()));
                until.control().set(picked.range().until());
            }
        });
        exists.addListener(
                (value, before, now) -> form.submitButton().setText(TEXT.get(now ? "ranges.change" : "ranges.add")));
        form.write(
                        TEXT.get("ranges.add"),
                        () -> {
                            AuthorisedRange range = new AuthorisedRange(first.number(), last.number(), until.date());
                            String why = reason.read(Texts::reason);
                            Consumer<Settings.Builder> change = !exists.getValue()
                                    ? settings -> settings.addRange(range)
                                    : remove.isSelected()
                                            ? settings -> settings.removeRange(range.first())
                                            : settings -> settings.changeRange(range.first(), old -> range);
                            return book -> book.change(counter, change, why);
                        },
                        entry -> session.done(TEXT.get("ranges.done", counter)))
                .show();
    }

    private static TableView<Authorisation> table(List<Authorisation> ranges) {
        TableView<Authorisation> table = Ui.table("authorised", TEXT.get("ranges"));
        table.getColumns()
                .addAll(List.of(
                        Ui.column(
                                TEXT.get("ranges.first"),
                                each -> Long.toString(each.range().first())),
                        Ui.column(
                                TEXT.get("ranges.last"),
                                each -> Long.toString(each.range().last())),
                        Ui.column(
                                TEXT.get("ranges.until"),
                                each -> Formats.date(each.range().until())),
                        Ui.column(TEXT.get("ranges.reason"), Authorisation::reason)));
        table.getColumns().forEach(column -> column.setPrefWidth(130));
        table.getItems().setAll(ranges);
        table.setPrefHeight(Math.min(220, 44 + 32.0 * ranges.size()));
        table.scrollTo(ranges.size());
        Ui.show(table, !ranges.isEmpty());
        return table;
    }
}
