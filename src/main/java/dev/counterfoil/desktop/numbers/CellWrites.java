package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.RefusedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * What has been typed into cells, from when it is kept until the list has read it back. It is written in the order in
 * which it was typed and shown meanwhile; what is not saved stays above the list.
 */
final class CellWrites {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    /** One cell of one counter's list, by the position of its number and the id of its column. */
    private record Cell(String counter, long entry, int column) {}

    /** A value on its way, with the position of the entry that holds it once it has arrived. */
    private static final class Typed {
        final String value;
        long savedAt = Long.MAX_VALUE;

        Typed(String value) {
            this.value = value;
        }
    }

    /** A strip for each value that is not saved. */
    final VBox unsaved = new VBox();

    /** Changes whenever {@link #valueOf} may give something else. */
    final LongProperty changes = new SimpleLongProperty();

    private final BookSession session;
    private final Map<Cell, Typed> typed = new HashMap<>();

    CellWrites(BookSession session) {
        this.session = session;
        Ui.showWhen(unsaved, Bindings.isNotEmpty(unsaved.getChildren()));
        session.watchUnsaved(unsaved::isVisible);
    }

    /** Returns a cell's value as the clerk has left it, or the empty text. */
    String valueOf(String counter, Allocation row, Column column) {
        Typed latest = typed.get(new Cell(counter, row.entry(), column.id()));
        return latest != null ? latest.value : Objects.toString(row.valueOf(column), "");
    }

    /** Sends a value even if the row shows it already, since the row may be older than the book. */
    void write(String counter, Allocation row, Column column, String value) {
        Cell cell = new Cell(counter, row.entry(), column.id());
        Typed mine = new Typed(value);
        String title = TEXT.get("cell.title", column.title(), row.number());
        typed.put(cell, mine);
        drop(cell);
        changed();
        session.lostAnswers()
                .write(
                        title,
                        book -> book.numbers().note(counter, row.number(), Map.of(column.title(), value)),
                        entry -> {
                            mine.savedAt = entry.position();
                            session.changes(counter).push(entry.position());
                            session.refresh();
                            Column.findDate(value)
                                    .filter(date -> column.type() == Column.Type.DATE)
                                    .ifPresent(date ->
                                            session.notice(TEXT.get("cell.saved", title, Formats.dateInWords(date))));
                        },
                        failure -> {
                            if (failure instanceof RefusedException refusal
                                    && refusal.reason() == RefusedException.Reason.CONFLICT) {
                                // The number has that value already.
                                mine.savedAt = session.findCounter()
                                                .map(Counter::entries)
                                                .orElse(0L)
                                        + 1;
                            } else if (typed.remove(cell, mine)) {
                                changed();
                                keepOnScreen(
                                        cell,
                                        title,
                                        ValueTexts.shown(column, value),
                                        session.window().explainCause(failure),
                                        () -> write(counter, row, column, value));
                            }
                        });
    }

    /** Keeps a text that is no value for its column in sight. */
    void refuse(String counter, Allocation row, Column column, String text, String why) {
        keepOnScreen(
                new Cell(counter, row.entry(), column.id()),
                TEXT.get("cell.title", column.title(), row.number()),
                text,
                why,
                null);
    }

    /** Lets go of what these rows, read when the history had so many entries (or 0 if unknown), now show themselves. */
    void caughtUp(String counter, List<Allocation> rows, long entries) {
        typed.entrySet().removeIf(each -> {
            Cell cell = each.getKey();
            Typed value = each.getValue();
            return cell.counter.equals(counter)
                    && value.savedAt != Long.MAX_VALUE
                    && (value.savedAt <= entries
                            || (entries == 0
                                    && rows.stream()
                                            .anyMatch(row -> row.entry() == cell.entry
                                                    && value.value.equals(
                                                            row.values().getOrDefault(cell.column, "")))));
        });
        changed();
    }

    private void keepOnScreen(Cell cell, String title, String text, String why, @Nullable Runnable again) {
        drop(cell);
        HBox strip = Ui.styled(
                Ui.row(Ui.named("cell-unsaved", Ui.grow(Ui.wrapped(TEXT.get("cell.unsaved", title, text, why))))),
                "banner",
                Styles.DANGER);
        if (again != null) {
            strip.getChildren().add(Ui.styled(Ui.button("cell-again", TEXT.get("cell.again"), again), Styles.SMALL));
        }
        strip.getChildren()
                .add(Ui.styled(Ui.button("cell-discard", TEXT.get("cell.discard"), () -> drop(cell)), Styles.SMALL));
        strip.setUserData(cell);
        unsaved.getChildren().add(strip);
    }

    private void drop(Cell cell) {
        unsaved.getChildren().removeIf(strip -> cell.equals(strip.getUserData()));
    }

    private void changed() {
        changes.set(changes.get() + 1);
    }
}
