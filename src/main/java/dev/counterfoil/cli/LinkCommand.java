package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "link",
        description = "Make a counter of another program's row or document, which that program goes on using.")
public final class LinkCommand extends BookCommand {
    @Mixin
    CounterArgument counter;

    @Option(names = "--table", paramLabel = "T", description = "The other program's counter table.")
    @Nullable
    String table;

    @Option(names = "--key", paramLabel = "K", description = "The row's key, as list shows it after the slash.")
    @Nullable
    String key;

    @Option(
            names = "--key-column",
            paramLabel = "C",
            description = "For a table that list does not know: the column with the key.")
    @Nullable
    String keyColumn;

    @Option(
            names = "--where",
            paramLabel = "COLUMN=VALUE",
            description = "A column of the row's key; give one for each. A table of one row needs no key.")
    List<String> where = new ArrayList<>();

    @Option(
            names = "--value-column",
            paramLabel = "C",
            description = "For a table that list does not know: the column with the value.")
    @Nullable
    String valueColumn;

    @Option(names = "--document", paramLabel = "ID", description = "On RavenDB: the other program's counter document.")
    @Nullable
    String document;

    @Option(
            names = "--field",
            paramLabel = "F",
            description = "Its field with the value. Default: the one that list found, or Current.")
    @Nullable
    String field;

    @Option(
            names = "--holds",
            paramLabel = "last|next",
            description = "Whether the stored value is the last one taken or the next to take.")
    Link.@Nullable Holds holds;

    @Option(
            names = "--confirm-block-size",
            paramLabel = "1",
            description = "Confirm that Hibernate, EclipseLink or OFBiz is set to take one value at a time.")
    @Nullable
    Integer blockSize;

    @Mixin
    SettingsOptions options;

    @Override
    public Exit run(Invocation invocation) {
        requireOneTarget();
        Book book = invocation.book();
        List<FoundCounter> listed = book.foundCounters();
        Optional<FoundCounter> found = findListed(listed);
        Link link = link(book, found);
        Set<FoundCounter.Question> ask = found.map(FoundCounter::ask).orElse(Set.of());

        if (blockSize != null && blockSize != 1) {
            throw new RefusedException(RefusedException.Reason.BROKEN_LINK, Message.of("counter.block-size", link));
        }
        boolean mayLink = blockSize != null || !ask.contains(FoundCounter.Question.BLOCK_SIZE);
        if (mayLink && holds == null && ask.contains(FoundCounter.Question.HOLDS)) {
            Message question = Message.of("cli.link.holds-what", link);
            throw refused(found.map(FoundCounter::note)
                    .map(note -> Message.sentences(List.of(question, note)))
                    .orElse(question));
        }
        Settings settings = options.applyTo(Settings.named(counter.name))
                .link(link)
                .oneAtATime(blockSize != null)
                .build();
        Entry entry = book.create(settings);
        Counter linked = book.findCounter(settings.name()).orElseThrow();
        report(
                invocation.out(),
                linked,
                entry,
                listed.stream()
                        .filter(row -> row.isLinkedAmong(List.of(linked)))
                        .findFirst()
                        .or(() -> found));

        return Exit.DONE;
    }

    private void requireOneTarget() {
        boolean namesRow = Stream.of(table, key, keyColumn, valueColumn).anyMatch(Objects::nonNull) || !where.isEmpty();
        if (document == null ? table == null || field != null || (keyColumn != null && key == null) : namesRow) {
            throw new InvalidInputException(Message.of("cli.link.what"));
        }
        boolean keyIsListed = key != null && keyColumn == null;
        if (valueColumn == null ? keyColumn != null : holds == null || keyIsListed) {
            throw new InvalidInputException(Message.of("cli.link.layout-incomplete"));
        }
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
                throw new InvalidInputException(Message.of("link.where-form", part));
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
            throw new InvalidInputException(Message.of("cli.link.what"));
        }
        if (found.isEmpty()) {
            throw refused(Message.of("cli.link.layout-unknown", table, book.columns(table)));
        }
        Link layout = known.orElseThrow(() -> refused(Objects.requireNonNullElse(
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

    private void report(Output out, Counter linked, Entry entry, Optional<FoundCounter> found) {
        Link link = Objects.requireNonNull(linked.settings().link());
        out.result(
                JsonLine.of(entry)
                        .put("counter", linked.name())
                        .put("link", link)
                        .put("next", linked.next()),
                linked.next() == null
                        ? Message.of("cli.link.done", linked.name(), link)
                        : Message.of("cli.link.done-with-next", linked.name(), link, linked.next()));
        out.note(
                link.table() == null
                        ? Message.of("cli.link.document-condition")
                        : Message.of("cli.link.row-condition"));
        found.filter(listed -> !listed.ask().contains(FoundCounter.Question.HOLDS))
                .map(FoundCounter::link)
                .filter(usual ->
                        usual.holds() != link.holds() && usual.valueColumn().equals(link.valueColumn()))
                .ifPresent(usual ->
                        out.warn(Message.of("cli.link.unusual-holds", JsonLine.word(usual.holds()), linked.name())));
        found.filter(listed -> link.equals(listed.link()) && linked.settings().feeds() == null)
                .map(FoundCounter::feeds)
                .ifPresent(column -> out.note(Message.of("cli.link.feeds", column)));
        found.filter(listed -> link.isSameRow(listed.link())
                        && linked.settings().pattern().equals(NumberPattern.PLAIN))
                .map(FoundCounter::pattern)
                .filter(pattern -> !pattern.equals(NumberPattern.PLAIN))
                .ifPresent(pattern -> out.note(Message.of("link.proposed-pattern", pattern)));
        linked.warnings().forEach(warning -> out.warn(warning.description()));
    }

    private static RefusedException refused(Message message) {
        return new RefusedException(RefusedException.Reason.BROKEN_LINK, message);
    }
}
