package dev.counterfoil.tasks;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.FoundCounter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Another program's row or document as a person names it: as the list shows it, or by its columns.
 *
 * @param where the columns of its key, each as {@code COLUMN=VALUE}
 */
public record RowName(
        @Nullable String table,
        @Nullable String key,
        @Nullable String keyColumn,
        List<String> where,
        @Nullable String valueColumn,
        @Nullable String document,
        @Nullable String field,
        Link.@Nullable Holds holds) {
    public RowName {
        boolean namesRow = Stream.of(table, key, keyColumn, valueColumn).anyMatch(Objects::nonNull) || !where.isEmpty();
        if (document == null ? table == null || field != null || (keyColumn != null && key == null) : namesRow) {
            throw InvalidInputException.because("cli.link.what");
        }
        boolean keyIsListed = key != null && keyColumn == null;
        if (valueColumn == null ? keyColumn != null : holds == null || keyIsListed) {
            throw InvalidInputException.because("cli.link.layout-incomplete");
        }
    }

    /**
     * Returns the way to link it, or refuses.
     *
     * @param blockSize how many values the admin says that its program takes at a time, or null
     */
    public Linking plan(Book book, Settings.Builder settings, @Nullable Integer blockSize) {
        Optional<FoundCounter> found = findListed(book.foundCounters());
        Link link = link(book, found);
        Set<FoundCounter.Question> ask = found.map(FoundCounter::ask).orElse(Set.of());
        if (blockSize != null && blockSize != 1) {
            throw BROKEN_LINK.because("counter.block-size", link);
        }
        boolean mayLink = blockSize != null || !ask.contains(FoundCounter.Question.BLOCK_SIZE);
        if (mayLink && holds == null && ask.contains(FoundCounter.Question.HOLDS)) {
            Message question = Message.of("cli.link.holds-what", link);
            throw BROKEN_LINK.because(found.map(FoundCounter::note)
                    .map(note -> Message.sentences(List.of(question, note)))
                    .orElse(question));
        }
        return new Linking(settings.link(link).oneAtATime(blockSize != null).build(), found);
    }

    /** Returns the listed counter that is meant or, failing that, another row of its table, which has the same layout. */
    private Optional<FoundCounter> findListed(List<FoundCounter> all) {
        String wanted = Texts.fold(table == null ? String.valueOf(document) : key == null ? table : table + "/" + key);
        return all.stream()
                .filter(found -> Texts.fold(found.name()).equals(wanted) || isInTable(found))
                .min(Comparator.comparing((FoundCounter found) ->
                                !Texts.fold(found.name()).equals(wanted))
                        .thenComparing(found -> found.link() == null));
    }

    private List<Link.Key> keys(@Nullable String firstColumn) {
        List<Link.Key> keys = new ArrayList<>();
        if (firstColumn != null && key != null) {
            keys.add(new Link.Key(firstColumn, key));
        }
        for (String part : where) {
            int equals = part.indexOf('=');
            if (equals < 1) {
                throw InvalidInputException.because("link.where-form", part);
            }
            keys.add(new Link.Key(
                    part.substring(0, equals).strip(),
                    part.substring(equals + 1).strip()));
        }
        return keys;
    }

    private boolean isInTable(FoundCounter found) {
        String label = Texts.fold(found.name().split("/", 2)[0]);
        // The table may be typed with a schema that the list leaves out.
        return table != null
                && found.source() == FoundCounter.Source.TABLE
                && (Texts.fold(table).equals(label) || Texts.fold(table).endsWith("." + label));
    }

    private Link link(Book book, Optional<FoundCounter> found) {
        Optional<Link> known = found.map(FoundCounter::link);
        Link.Holds meaning = holds != null ? holds : known.map(Link::holds).orElse(Link.Holds.LAST);
        if (table == null) {
            String name = field != null ? field : known.map(Link::valueColumn).orElse("Current");
            return new Link(null, null, String.valueOf(document), name, meaning);
        }
        if (valueColumn != null) {
            return Link.row(table, keys(keyColumn), valueColumn, meaning);
        }
        if (key == null
                && where.isEmpty()
                && known.filter(row -> row.keys().isEmpty()).isEmpty()
                && found.filter(row -> !row.name().contains("/")).isEmpty()) {
            throw InvalidInputException.because("cli.link.what");
        }
        if (found.isEmpty()) {
            throw BROKEN_LINK.because("cli.link.layout-unknown", table, book.columns(table));
        }
        Link layout = known.orElseThrow(() -> BROKEN_LINK.because(Objects.requireNonNullElse(
                found.get().note(),
                Message.of("cli.link.impossible", found.get().name()))));
        // Rows that share a name are listed with their key after it.
        boolean listedSo = where.isEmpty()
                && (layout.moreKeys().isEmpty()
                        ? found.get().name().equals(layout.table() + "/" + key)
                        : found.get().name().equalsIgnoreCase(layout.table() + "/" + key));
        return listedSo
                ? layout.withHolds(meaning)
                : Link.row(table, keys(layout.keyColumn()), layout.valueColumn(), meaning);
    }
}
