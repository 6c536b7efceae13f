package dev.counterfoil.desktop.history;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Settings;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Narrows the history by kind, person, period and dates. */
final class FilterBar extends HBox {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;

    private final Field<ComboBox<Set<EntryKind>>> kind =
            new Field<>("filter-kind", TEXT.get("filter.kind"), Ui.choice(kinds(), FilterBar::title));
    private final Field<TextField> person = new Field<>("filter-person", TEXT.get("filter.person"), new TextField());
    private final Field<TextField> period = new Field<>("filter-period", TEXT.get("filter.period"), new TextField());
    private final Field<DateField> from = new Field<>("filter-from", TEXT.get("filter.from"), new DateField());
    private final Field<DateField> to = new Field<>("filter-to", TEXT.get("filter.to"), new DateField());

    FilterBar(Runnable onChange) {
        getStyleClass().add("filter-bar");
        setMinHeight(USE_PREF_SIZE);
        Field<?>[] fields = {kind, person.prompt(TEXT.get("filter.anyone")), period, from, to};
        for (Field<?> field : fields) {
            Ui.grow(field).setPrefWidth(100);
            field.setMinWidth(0);
            getChildren().add(field);
        }
        Field.onChange(onChange, fields);
    }

    void prepareFor(Counter counter) {
        period.control()
                .setPromptText(TEXT.get(
                        "filter.like",
                        counter.settings().periodOf(counter.today()).label()));
    }

    /** Adds its conditions to a filter, or throws {@link Field.Invalid}. */
    Filter narrow(Filter filter, Settings settings) {
        return filter.withKinds(kind.control().getValue())
                .withPerson(person.text().isEmpty() ? null : person.text())
                .withPeriod(
                        period.text().isEmpty()
                                ? null
                                : period.read(settings::period).label())
                .withDates(from.date(), to.date());
    }

    void clear() {
        kind.control().setValue(Set.of());
        person.control().clear();
        period.control().clear();
        from.control().set(null);
        to.control().set(null);
    }

    private static List<Set<EntryKind>> kinds() {
        return Stream.concat(
                        Stream.of(Set.<EntryKind>of()),
                        Stream.of(EntryKind.values())
                                .filter(kind -> kind != EntryKind.UNREADABLE)
                                .map(Set::of))
                .toList();
    }

    private static String title(Set<EntryKind> kinds) {
        return kinds.isEmpty()
                ? TEXT.get("filter.any")
                : kinds.stream().map(EntryTexts::kind).collect(Collectors.joining(", "));
    }
}
