package dev.counterfoil.desktop.files;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Restart;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** A choice between all periods and one of the selected counter's. */
final class PeriodChoice {
    private static final String ALL = "";

    private PeriodChoice() {}

    /** Adds the field, which stays hidden for a counter that has only one period. */
    static Field<ComboBox<String>> add(BookSession session, Form form, String label) {
        Field<ComboBox<String>> field = form.choice(
                "period",
                label,
                List.of(ALL),
                each -> each.isEmpty() ? FileView.TEXT.get("period.all") : Formats.period(each));
        Optional<Counter> restarting = session.findCounter()
                .filter(counter -> counter.settings().restart() != Restart.NEVER
                        || counter.settings().codes() != null);
        Ui.show(field, restarting.isPresent());
        restarting.ifPresent(counter -> session.background()
                .run(
                        () -> session.book().totals(counter.name()).stream()
                                .flatMap(line -> Stream.of(Period.datesOf(line.period()), line.period()))
                                .distinct()
                                .sorted(Comparator.<String, Boolean>comparing(each -> Period.codeOf(each) != null)
                                        .thenComparing((left, right) -> Period.compareDates(right, left)))
                                .toList(),
                        field.control().getItems()::addAll));
        return field;
    }

    /** Returns the chosen period's label, or null for all. */
    static @Nullable String chosen(ComboBox<String> choice) {
        return choice.getValue().equals(ALL) ? null : choice.getValue();
    }
}
