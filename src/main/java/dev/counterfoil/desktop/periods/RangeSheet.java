package dev.counterfoil.desktop.periods;

import static dev.counterfoil.desktop.periods.PeriodsTab.TEXT;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Lists some ranges of a period with who, when and why, and offers what can be done about the selected one. */
final class RangeSheet {
    private RangeSheet() {}

    static void show(BookSession session, PeriodTotals period, List<Range> ranges) {
        Form form = session.form(TEXT.get("ranges.title", session.counter().name(), Formats.period(period.period())))
                .wide();
        TableView<Range> table = form.add(Ui.table("ranges", TEXT.get("ranges")));
        column(table, 250, Ui.column(TEXT.get("ranges.numbers"), range -> span(range.first(), range.last())));
        column(table, 85, Ui.numberColumn(TEXT.get("ranges.count"), Range::count));
        column(table, 110, Ui.column(TEXT.get("ranges.kind"), range -> TEXT.word("kind", range.kind())));
        column(table, 240, Ui.column(TEXT.get("ranges.why"), RangeSheet::why));
        table.getItems().setAll(ranges);
        TextWidths.fit(table.getColumns().get(0), ranges.stream().map(range -> span(range.first(), range.last())), 440);
        TextWidths.fit(table.getColumns().get(1), ranges.stream().map(range -> Formats.count(range.count())), 140);
        TextWidths.fit(table.getColumns().get(2), ranges.stream().map(range -> TEXT.word("kind", range.kind())), 200);
        table.setPrefHeight(Math.min(340, 60 + 32.0 * ranges.size()));
        var selected = table.getSelectionModel().selectedItemProperty();
        form.add(Ui.message("cause", "muted"))
                .textProperty()
                .bind(selected.map(RangeSheet::cause).orElse(""));
        table.getSelectionModel()
                .select(ranges.stream()
                        .filter(RangeSheet::isMissing)
                        .findFirst()
                        .map(ranges::indexOf)
                        .orElse(0)
                        .intValue());

        if (session.may(Role.ADMIN) && !period.closed()) {
            offer(form, table, "explain", RangeSheet::isMissing, range -> AccountForms.explain(session, range));
        }
        if (session.may(Role.CLERK) && !period.closed()) {
            Set<Range.Kind> taken = EnumSet.of(Range.Kind.ISSUED, Range.Kind.VOID, Range.Kind.ELSEWHERE);
            offer(
                    form,
                    table,
                    "record",
                    range -> !taken.contains(range.kind()),
                    range -> AccountForms.record(session, range.first()));
        }
        form.show();
    }

    private static void column(TableView<Range> table, int width, TableColumn<Range, String> column) {
        column.setPrefWidth(width);
        table.getColumns().add(column);
    }

    private static void offer(
            Form form, TableView<Range> table, String verb, Predicate<Range> applies, Consumer<Range> action) {
        Button button = form.button(
                "range-" + verb,
                TEXT.get(verb + ".button"),
                form.closing(() -> action.accept(table.getSelectionModel().getSelectedItem())));
        Ui.showWhen(
                button,
                table.getSelectionModel()
                        .selectedItemProperty()
                        .map(applies::test)
                        .orElse(false));
    }

    static boolean isMissing(Range range) {
        return range.kind() == Range.Kind.UNEXPLAINED || range.kind() == Range.Kind.LOST;
    }

    static String span(String first, String last) {
        return first.equals(last) ? first : TEXT.get("span", first, last);
    }

    private static String why(Range range) {
        Entry cause = range.cause();
        if (cause == null) {
            return "";
        }
        if (range.kind() == Range.Kind.RESERVED) {
            return TEXT.get("why.reserved", cause.reference());
        }
        if (range.kind() == Range.Kind.SKIPPED && cause.kind() != EntryKind.RESET) {
            return ScreenTexts.say(Message.of("range.left-expired"));
        }
        return cause.kind() == EntryKind.IMPORT ? TEXT.get("why.register") : requireNonNullElse(cause.reason(), "");
    }

    private static String cause(Range range) {
        Entry cause = range.cause();
        return cause == null
                ? ""
                : TEXT.get("cause", cause.position(), cause.person(), Formats.dateTime(cause.at()), why(range));
    }
}
