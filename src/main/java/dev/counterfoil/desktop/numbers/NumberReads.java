package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.SearchProgress;
import dev.counterfoil.ledger.BookNumbers;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Progress;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps the rows of the list up to date: the first page at once, and then all of them with their totals. */
final class NumberReads {
    /** What is on screen; {@code list} is null while only the first page has been read. */
    record Shown(List<Allocation> rows, @Nullable NumberList list) {
        static final Shown NOTHING = new Shown(List.of(), null);
    }

    /** Where it can be, {@code source} is every number, from which each view and filter is then taken. */
    private record Read(NumberList source, NumberList found) {}

    static final Filter USUAL = Filter.ALL.withOrder(NumberOrder.HIGHEST_FIRST);

    private static final int PAGE = 200;

    /** The most rows that are kept. A longer history than this is read whole only when the user asks for it. */
    private static final int MOST_ROWS = 200_000;

    private final BookSession session;
    private final Consumer<Shown> onRead;
    private final Consumer<Throwable> onFailure;
    private final Background.Latest reads;
    private final SearchProgress progress;
    private Filter query = USUAL;

    private @Nullable Read last;
    private boolean outdated;
    private boolean cancelled;

    NumberReads(BookSession session, Consumer<Shown> onRead, Consumer<Throwable> onFailure, Runnable onCancel) {
        this.session = session;
        this.onRead = onRead;
        this.onFailure = onFailure;
        this.reads = session.background().latest();
        this.progress = new SearchProgress(() -> {
            reads.drop();
            last = null;
            cancelled = true;
            onCancel.run();
        });
    }

    SearchProgress progress() {
        return progress;
    }

    /** Tells whether the list's first page can be had without reading all of it. */
    boolean hasFirstPage() {
        return query.withPeriod(null).equals(USUAL);
    }

    Filter query() {
        return query;
    }

    boolean isWaiting() {
        return reads.isWaiting();
    }

    /** Goes back to the usual list, and forgets what was read if that was of another counter. */
    void beginAgain(String counter) {
        if (last != null && !last.source.settings().name().equals(counter)) {
            last = null;
        }
        ask(USUAL);
    }

    void ask(Filter wanted) {
        query = wanted;
        cancelled = false;
        outdated = reads.isWaiting() || outdated;
        if (hasFirstPage() && (last == null || !last.source.holds(wanted))) {
            readFirstPage();
        } else {
            readAll();
        }
    }

    /** Takes in what has been written since. On a busy counter, a slow read is not begun anew with every write. */
    void catchUp() {
        if (reads.isWaiting()) {
            outdated = true;
        } else if (cancelled) {
            if (hasFirstPage()) {
                readFirstPage();
            }
        } else {
            ask(query);
        }
    }

    void readAll() {
        cancelled = false;
        read(finding(MOST_ROWS), read -> {
            last = read;
            onRead.accept(new Shown(read.found.rows(), read.found));
        });
    }

    /** Returns the work that finds every row of the list as it is filtered now, however many. */
    Function<Progress, NumberList> everyRow() {
        String counter = session.counter().name();
        BiFunction<String, Progress, Read> finding = finding(Integer.MAX_VALUE);
        return told -> finding.apply(counter, told).found;
    }

    private BiFunction<String, Progress, Read> finding(int limit) {
        Filter asked = query;
        Read known = last != null && last.source.holds(asked) ? last : null;
        Filter widest = isShort() ? USUAL : asked;
        return (counter, told) -> {
            BookNumbers numbers = session.book().numbers();
            // After a write, a few rows catch up by themselves. Their source does when it is next needed.
            Optional<Read> few = Optional.ofNullable(known)
                    .filter(read -> read.found.query().equals(asked)
                            && read.found.rows().size() < read.source.rows().size() / 2)
                    .flatMap(read -> numbers.findUpdate(read.found, limit).map(now -> new Read(read.source, now)));
            if (few.isPresent()) {
                return few.get();
            }
            NumberList source = known == null
                    ? numbers.list(counter, widest, limit, told)
                    : numbers.update(known.source, limit, told);
            return new Read(
                    source,
                    source.query().equals(asked) || source.holds(asked)
                            ? numbers.narrow(source, asked)
                            : numbers.list(counter, asked, limit, told));
        };
    }

    private boolean isShort() {
        return session.findCounter()
                .filter(counter -> counter.entries() <= MOST_ROWS)
                .isPresent();
    }

    private void readFirstPage() {
        String period = query.period();
        read((counter, told) -> session.book().numbers().latest(counter, period, PAGE), rows -> {
            if (!cancelled && (period != null || isShort())) {
                readAll();
            }
            onRead.accept(new Shown(rows, null));
        });
    }

    private <T> void read(BiFunction<String, Progress, T> work, Consumer<T> show) {
        Counter counter = session.findCounter().orElse(null);
        if (counter == null) {
            return;
        }
        Progress told = progress.begin();
        reads.run(
                () -> work.apply(counter.name(), told),
                result -> {
                    progress.end();
                    show.accept(result);
                    if (outdated && !reads.isWaiting()) {
                        outdated = false;
                        catchUp();
                    }
                },
                failure -> {
                    progress.end();
                    onFailure.accept(failure);
                });
    }

    /** Ends a long read that nobody would see. */
    void stop() {
        progress.end();
        reads.drop();
    }
}
