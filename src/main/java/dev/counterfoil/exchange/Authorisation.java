package dev.counterfoil.exchange;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One of a counter's authorised ranges, with the reason for which it was added. */
public record Authorisation(AuthorisedRange range, String reason) {
    public static List<Authorisation> listOf(Book book, String counter) {
        Settings settings = Counters.named(book, counter).settings();
        Map<String, String> reasons = new HashMap<>();
        book.readHistory(
                counter,
                Filter.ALL.withKinds(Set.of(EntryKind.CHANGE)),
                Progress.NONE,
                row -> Detail.WAS.each(row.entry()).forEach((setting, before) -> {
                    if (before.isEmpty()) {
                        reasons.put(setting, Objects.toString(row.entry().reason(), ""));
                    }
                }));
        return settings.ranges().stream()
                .map(range -> new Authorisation(range, reasons.getOrDefault("range." + range.first(), "")))
                .toList();
    }
}
