package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.SearchProgress;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Progress;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the rows of the list up to date: the first page at once, and then all of them with their totals. */
final class NumberReads {
    /** What is on screen; {@code list} is null while only the first page has been read. */
    record Shown(List<Allocation> rows, @Nullable NumberList list) {
        static final Shown NOTHING = new Shown(List.of(), null);
    }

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
    private @Nullable NumberList list;
    private boolean outdated;
    private boolean cancelled;

    NumberReads(BookSession session, Consumer<Shown> onRead, Consumer<Throwable> onFailure, Runnable onCancel) {
        this.session = session;
        this.onRead = onRead;
        this.onFailure = onFailure;
        this.reads = session.background().latest();
        this.progress = new SearchProgress(() -> {
            reads.drop();
            list = null;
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

    /** Forgets what was read, since it was of another counter. */
    void beginAgain() {
        list = null;
        ask(USUAL);
    }

    void ask(Filter wanted) {
        NumberList known = list;
        query = wanted;
        cancelled = false;
        list = null;
        outdated = reads.isWaiting() || outdated;
        if (known != null
                && known.isWhole()
                && known.query().withOrder(wanted.order()).equals(wanted)) {
            readList((counter, told) -> known.sortedBy(wanted.order()));
        } else if (hasFirstPage()) {
            readFirstPage();
        } else {
            readAll();
        }
    }

    /** Takes in what has been written since. On a busy counter, a slow read is not begun anew with every write. */
    void catchUp() {
        NumberList known = list;
        if (reads.isWaiting()) {
            outdated = true;
        } else if (cancelled) {
            if (hasFirstPage()) {
                readFirstPage();
            }
        } else if (known == null || (!known.isWhole() && query.equals(USUAL))) {
            ask(query);
        } else {
            readList((counter, told) -> session.book().numbers().update(known, MOST_ROWS, told));
        }
    }

    void readAll() {
        Filter asked = query;
        cancelled = false;
        readList((counter, told) -> session.book().numbers().list(counter, asked, MOST_ROWS, told));
    }

    private void readFirstPage() {
        String period = query.period();
        read((counter, told) -> session.book().numbers().latest(counter, period, PAGE), rows -> {
            if (!cancelled
                    && (period != null
                            || session.findCounter()
                                    .filter(counter -> counter.entries() <= MOST_ROWS)
                                    .isPresent())) {
                readAll();
            }
            onRead.accept(new Shown(rows, null));
        });
    }

    private void readList(BiFunction<String, Progress, NumberList> work) {
        read(work, read -> {
            list = read;
            onRead.accept(new Shown(read.rows(), read));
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
