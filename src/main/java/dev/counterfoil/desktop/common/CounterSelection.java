package dev.counterfoil.desktop.common;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Texts;
import dev.counterfoil.workstation.SavedConnection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Which counter the user has in front of them, or what stands in its place. It is remembered for the next start. */
final class CounterSelection {
    final ReadOnlyObjectWrapper<@Nullable Counter> counter = new ReadOnlyObjectWrapper<>();
    final ReadOnlyObjectWrapper<@Nullable Node> detail = new ReadOnlyObjectWrapper<>();

    private final List<Counter> counters;
    private final WindowPreferences preferences;
    private final String memoryKey;
    private @Nullable String wanted;

    /** Chooses among counters that the caller keeps up to date. */
    CounterSelection(List<Counter> counters, WindowPreferences preferences, SavedConnection connection) {
        this.counters = counters;
        this.preferences = preferences;
        memoryKey = "counter." + connection.name();
        wanted = preferences
                .find(memoryKey)
                .filter(name -> find(name).isPresent())
                .orElse(null);
        update();
    }

    /** Selects a counter, and tells whether it is known. If not, it is selected as soon as it is. */
    boolean select(String name) {
        wanted = name;
        boolean known = find(name).isPresent();
        if (known) {
            update();
        }
        return known;
    }

    void showDetail(@Nullable Node node) {
        wanted = null;
        detail.set(node);
        update();
    }

    /** A counter that someone else renames leaves none selected, so that the next Enter cannot reach another one. */
    void update() {
        if (wanted == null && detail.get() == null) {
            wanted = counters.stream()
                    .min(Comparator.comparing((Counter each) -> each.settings().archived())
                            .thenComparing(Counter::entries, Comparator.reverseOrder()))
                    .map(Counter::name)
                    .orElse(null);
        }
        Counter now = wanted == null ? null : find(wanted).orElse(null);
        if (now != null) {
            detail.set(null);
            preferences.put(memoryKey, now.name());
        }
        if (!Objects.equals(now, counter.get())) {
            counter.set(now);
        }
    }

    private Optional<Counter> find(String name) {
        String folded = Texts.fold(name);
        return counters.stream()
                .filter(each -> Texts.fold(each.name()).equals(folded))
                .findFirst();
    }
}
